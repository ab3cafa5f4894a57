// The files of python/ and cpp/: on the site, or packed into the page itself.
import { siteFolder } from '../../../core/host/place.js';

/** The tag that core/host/packing.ts has made of that file, if this page has one. */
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
