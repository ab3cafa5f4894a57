import type { Listed } from '../engine/engine.js';
import type { Language, Translated } from '../i18n/language.js';

import { findProblem } from '../problems/index.js';

/** Mistakes of form, which any problem allows. */
const en: Record<Listed<'formMistakes'>, string> = {
  'decimal-point': 'A decimal point in the answer. Print an integer; in Python, divide with //.',
};

const ru: typeof en = {
  'decimal-point': 'В ответе есть точка. Выводите целое число; в Python делите через //.',
};

const shared: Translated<Record<string, string>> = { en, ru };

/** Names the mistake with an id from the core, and says what is right instead. */
export function describeMistake(problem: string, id: string, language: Language): string {
  const own = findProblem(problem)?.mistakes;
  return own?.[language][id] ?? shared[language][id] ?? id;
}
