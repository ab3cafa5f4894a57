// HTML for other pages. Whatever a user typed goes through `quoted`.

import pageStyles from '../../host/page.css?inline';
import type { Entries } from '../../keys/link.js';
import { escaped } from '../escape.js';

/** In ASCII, since the code may be pasted into a page in any encoding. */
function quoted(text: string): string {
  return `"${escaped(text).replace(/[^ -~]/gu, (one) => `&#${one.codePointAt(0)};`)}"`;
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

/** A page like circlework.html. It is all ASCII, so a server may declare any encoding. */
export function wholePage(script: string, entries: Entries): string {
  return `<!doctype html>
<html lang="en" data-circlework-page>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Circlework</title>
<link rel="icon" href="data:,">
<style>${pageStyles}</style>
<main><h1>Circlework</h1>${tag('circle-work', entries)}</main>
<script>${script}</script>
</html>
`;
}
