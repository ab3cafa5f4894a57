// The files of python/ and cpp/: on the site, or packed into the page itself.
import { toBase64 } from '@exodus/bytes/base64.js';
import { siteFolder } from '../../../core/host/place.js';

/** A packed file is a script element that holds it gzipped, in base64. scripts/site.js writes them too. */
function packed(path: string): HTMLScriptElement | null {
  return document.querySelector(`script[data-circlework-file="${path}"]`);
}

export const isPacked = (folder: string): boolean => packed(`${folder}/index.js`) !== null;

/** Whether that folder is worth asking for. The site may still have been published without it. */
export const hasFolder = (folder: string): boolean => isPacked(folder) || siteFolder !== undefined;

export async function siteFile(path: string, signal: AbortSignal | null = null): Promise<Response> {
  const base64 = packed(path)?.text;
  const response = await fetch(base64 ? `data:;base64,${base64}` : siteFolder + path, { signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return base64
    ? new Response(response.body?.pipeThrough(new DecompressionStream('gzip')))
    : response;
}

/** The element that packs this file into a page. */
export async function packedTag(path: string): Promise<string> {
  const { body } = await siteFile(path);
  const gzipped = new Response(body?.pipeThrough(new CompressionStream('gzip')));
  const base64 = toBase64(new Uint8Array(await gzipped.arrayBuffer()));
  return `<script type="application/gzip" data-circlework-file="${path}">${base64}</script>`;
}
