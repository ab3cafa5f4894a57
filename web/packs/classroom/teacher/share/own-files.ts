// The files that go into a saved page or a SCORM package.
import singleFileAddress from 'virtual:single-file';
import type { SiteFiles } from '../../../../core/host/packing.js';
import { pythonFiles } from '../../../check/runners/python/file-names.js';
import { siteFile } from '../../../check/runtimes/site-files.js';

/** circlework.js and its packs. Someone's bundle has neither, so it takes them from the package's single file. */
export async function scriptFiles(): Promise<SiteFiles> {
  if (import.meta.env.MODE === 'circlework') return classicScript.files();
  const page = new DOMParser().parseFromString(
    await (await fetch(singleFileAddress())).text(),
    'text/html',
  );
  const tags = [...page.querySelectorAll<HTMLScriptElement>('[data-circlework-file]')];
  if (tags.length === 0) throw new Error('circlework.html was not found.');
  return new Map(tags.map(({ dataset, text }) => [dataset.circleworkFile ?? '', text]));
}

export async function pythonFolder(): Promise<SiteFiles> {
  const read = async (path: string): Promise<[string, Uint8Array<ArrayBuffer>]> => [
    path,
    new Uint8Array(await (await siteFile(path)).arrayBuffer()),
  ];
  return new Map(await Promise.all(pythonFiles.map((name) => read(`python/${name}`))));
}
