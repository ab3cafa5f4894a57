// Files of the site as tags inside one page. The build's single files and a teacher's are made alike.
import { toBase64 } from '@exodus/bytes/base64.js';
import { compressed } from './compression.js';
import { escaped, inAscii } from './escape.js';

/** By their paths in the site. The scripts of the core and the packs are text, and the rest are bytes. */
export type SiteFiles = Map<string, string | Uint8Array<ArrayBuffer>>;

async function tagOf(path: string, content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const tag = (type: string, text: string): string =>
    `<script type="${type}" data-circlework-file="${path}">${text}</script>`;
  // As plain text, a pack costs nothing until the loader runs it.
  if (typeof content === 'string')
    return tag(path === 'circlework.js' ? 'text/javascript' : 'text/plain', content);
  return tag('application/gzip', toBase64(await compressed(content, 'gzip')));
}

/** circlework.js must be the last of the files, since it looks for the others as it runs. */
export async function packedTags(files: SiteFiles): Promise<string> {
  return (await Promise.all([...files].map(([path, content]) => tagOf(path, content)))).join('');
}

/** The site's notices, and those of any runtime among the files, folded away for a page's footer. */
export function licencesTag(notices: string, files: SiteFiles): string {
  const ofRuntimes = [...files].filter(([path]) => path.endsWith('/NOTICES.txt'));
  const texts = ofRuntimes.map(([, bytes]) => new TextDecoder().decode(bytes as Uint8Array));
  const label = '<span lang="en">Licences</span><span lang="ru">Лицензии</span>';
  const text = escaped([notices, ...texts].join('\n'));
  const markup = `<details><summary>${label}</summary><pre>${text}</pre></details>`;
  return markup.replace(/.+/g, inAscii);
}
