import { zipped } from '../../web/packs/check/zip.ts';

export { bytesByPath } from '../../web/packs/check/zip.ts';

/** The bytes of a ZIP with these files, which are given by path. */
export const zipOf = async (files, options) =>
  Buffer.from(await (await zipped(Object.entries(files), options)).arrayBuffer());
