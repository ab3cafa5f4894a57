// Files of the site as tags inside one page. The build's single files and a teacher's are made alike.
import { toBase64 } from '@exodus/bytes/base64.js';

/** By their paths in the site. The scripts of the core and the packs are text, and the rest are bytes. */
export type SiteFiles = Map<string, string | Uint8Array<ArrayBuffer>>;

async function tagOf(path: string, content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const tag = (type: string, text: string): string =>
    `<script type="${type}" data-circlework-file="${path}">${text}</script>`;
  // As plain text, a pack costs nothing until the loader runs it.
  if (typeof content === 'string')
    return tag(path === 'circlework.js' ? 'text/javascript' : 'text/plain', content);
  const gzipped = new Response(content).body?.pipeThrough(new CompressionStream('gzip'));
  return tag(
    'application/gzip',
    toBase64(new Uint8Array(await new Response(gzipped).arrayBuffer())),
  );
}

/** circlework.js must be the last of the files, since it looks for the others as it runs. */
export async function packedTags(files: SiteFiles): Promise<string> {
  return (await Promise.all([...files].map(([path, content]) => tagOf(path, content)))).join('');
}
