// The words for groups of tests, which a statement and a report share.
import { raised, type Translated } from './language.js';

const en = {
  group: 'Group',
  test: 'test',
  tests: 'tests',
  samples: 'from the statement',
  points: 'Points',
  timeLimit: (seconds: number): string => `Time limit: ${seconds} s per test.`,
  scoring:
    'A group scores only if all its tests pass, and so do all the groups before it. ' +
    'Outputs are compared token by token, exactly.',
};

type ScoringWords = typeof en;

const ru: ScoringWords = {
  group: 'Группа',
  test: 'тест',
  tests: 'тесты',
  samples: 'из условия',
  points: 'Баллы',
  timeLimit: (seconds) => `Ограничение времени: ${String(seconds).replace('.', ',')} с на тест.`,
  scoring:
    'Баллы за группу даются, только если пройдены все её тесты и все предыдущие группы. ' +
    'Вывод сравнивается с ответом точно, без учёта пробелов и переводов строк между числами.',
};

export const scoringWords: Translated<ScoringWords> = { en, ru };

/** As "tests 2–5, 8". */
export function listedTests(numbers: number[], say: ScoringWords): string {
  const marks = numbers.map((number) => {
    if (!numbers.includes(number - 1)) return `, ${number}`;
    return numbers.includes(number + 1) ? '' : `–${number}`;
  });
  return (numbers.length > 1 ? say.tests : say.test) + marks.join('').slice(1);
}

export function testsOf({ first, last }: { first: number; last: number }): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

/** As "tests 2–10; n, k ≤ 1000". */
export function scopeOf(
  group: { first: number; last: number; limits: string },
  say: ScoringWords,
): string {
  return `${listedTests(testsOf(group), say)}; ${raised(group.limits) || say.samples}`;
}
