import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const textOf = (path) => readFileSync(path, 'utf8');

/** As GitHub makes them. */
const anchorsOf = (path) =>
  textOf(path)
    .match(/(?<=^#+ ).*/gm)
    .map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );

test.each(pages.filter((path) => path.endsWith('.md')))(
  'every link in %s leads somewhere',
  (page) => {
    const broken = (textOf(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter((link) => {
      const [file, anchor] = link.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken).toEqual([]);
  },
);
