// An input in the statement's letters and words.
import { grouped, type Language, shortened } from '../i18n/language.js';
import type { Field, Problem } from './problem.js';
import type { Values } from './values.js';

/** "n = 5", or a bare value where the statement has no letter for it, and what it means. */
export type Given = [value: string, meaning: string];

const maxBriefValue = 60;
const none = { en: 'none', ru: 'нет' };

export function groupedList(list: string): string {
  return list.replace(/\d+/g, (digits) => grouped(digits)).replaceAll(',', ', ');
}

/** The values with each list that has letters taken apart, if it has as many numbers as letters. */
export function inLetters(problem: Problem, read: Values): Values {
  return Object.fromEntries(
    Object.entries(read).flatMap(([key, value]) => {
      const letters = problem.fields.find((field) => field.key === key)?.letters;
      const parts = letters ? value.split(',') : [];
      return parts.length === letters?.length
        ? letters.map((letter, i) => [letter, parts[i]?.trim() ?? ''])
        : [[key, value]];
    }),
  );
}

export function listOfLetter({ fields }: Problem, letter: string): Field | undefined {
  return fields.find(({ letters }) => letters?.includes(letter));
}

/** The change to `read` that gives one letter this value. */
export function withLetter(problem: Problem, read: Values, letter: string, value: bigint): Values {
  const list = listOfLetter(problem, letter);
  const all: Values = { ...inLetters(problem, read), [letter]: String(value) };
  return { [list?.key ?? letter]: (list?.letters ?? [letter]).map((one) => all[one]).join(', ') };
}

export function givensOf(problem: Problem, read: Values, language: Language): Given[] {
  return Object.entries(inLetters(problem, read)).map(([key, value]) => {
    const { fields, choices } = problem.words[language];
    const shown =
      choices?.[value] ?? ((key === 'bits' ? value : groupedList(value)) || none[language]);
    return [key.length === 1 ? `${key} = ${shown}` : shown, fields[key] ?? ''];
  });
}

export function inOneLine(givens: Given[]): string {
  return givens
    .map(([value, meaning]) => (value.includes('=') ? value : `${meaning}: ${value}`))
    .join('; ');
}

/** In one line, with long values cut short. */
export function inBrief(problem: Problem, read: Values, language: Language): string {
  const brief = Object.entries(read).map(([key, value]) => [key, shortened(value, maxBriefValue)]);
  return inOneLine(givensOf(problem, Object.fromEntries(brief), language));
}
