// HTML for other pages. Whatever a user typed goes through `quoted`.

import notices from '../../../../../build/NOTICES.txt?raw';
import { escaped, inAscii } from '../../../../core/host/escape.js';
import { licencesTag, packedTags, type SiteFiles } from '../../../../core/host/packing.js';
import pageStyles from '../../../../core/host/page.css?inline';
import type { Entries } from '../../../../core/keys/link.js';

/** In ASCII, since the code may be pasted into a page in any encoding. */
function quoted(text: string): string {
  return `"${inAscii(escaped(text))}"`;
}

function tag(name: string, attributes: Entries): string {
  const list = attributes.map(([key, value]) => ` ${key}=${quoted(value)}`).join('');
  return `<${name}${list}></${name}>`;
}

export function frameCode(link: string, height: number): string {
  return tag('iframe', [
    ['src', link],
    ['title', 'Circlework'],
    ['width', '100%'],
    ['height', String(height)],
    ['style', 'border: 0'],
    ['allow', 'clipboard-write; fullscreen'],
  ]);
}

export function elementCode(scriptAddress: string, entries: Entries): string {
  return `${tag('script', [['src', scriptAddress]])}\n${tag('circle-work', entries)}`;
}

/** It is all ASCII, so a server may declare any encoding. */
function page(script: string, entries: Entries, { marks = '', footer = '' }): string {
  return `<!doctype html>
<html lang="en" data-circlework-page${marks}>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Circlework</title>
<link rel="icon" href="data:,">
<style>${pageStyles}</style>
<main><h1>Circlework</h1>${tag('circle-work', entries)}${footer}</main>
${script}
</html>
`;
}

/** A page like circlework.html, with these files inside. */
export async function wholePage(entries: Entries, files: SiteFiles): Promise<string> {
  const footer = `<footer>${licencesTag(notices, files)}</footer>`;
  return page(await packedTags(files), entries, { footer });
}

/** The script stands beside it, since that is where the packs and Python are looked for. */
export function packagePage(entries: Entries): string {
  return page(tag('script', [['src', 'circlework.js']]), entries, { marks: ' data-scorm' });
}
