import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { en as coreEn } from '../../web/core/i18n/reasons.en.ts';
import { ru as coreRu } from '../../web/core/i18n/reasons.ru.ts';
import { judgeReasons } from '../../web/packs/judge/reasons.ts';

const en = { ...coreEn, ...judgeReasons.en };
const ru = { ...coreRu, ...judgeReasons.ru };

test('every reason that the core reports has wording', () => {
  const reasons = readdirSync('cpp', { recursive: true })
    .filter((file) => /\.[ch]pp$/.test(file))
    .flatMap((file) => [...readFileSync(join('cpp', file), 'utf8').matchAll(/Code::\w+,([^,)]+)/g)])
    .flatMap(([, argument]) => argument.match(/(?<=")[a-z0-9-]+(?=")/g) ?? []);
  expect(reasons.length).toBeGreaterThan(25);
  expect(Object.keys(en)).toEqual(expect.arrayContaining(reasons));
});

test.each(Object.keys(en))('%s says the same things in Russian', (reason) => {
  const details = (text) => text.match(/\{.*?\}/g)?.sort();
  expect(ru[reason]).toMatch(/[а-я]/);
  expect(details(ru[reason])).toEqual(details(en[reason]));
});
