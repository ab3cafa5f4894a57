// The problem and its solution in brief, for the packs.
import type { Translated } from '../../core/i18n/language.js';

export const summary: Translated<{ rules: string; idea: string }> = {
  en: {
    rules:
      'Two halls show films of a and b minutes over and over, from minute 0 and without a break. ' +
      'Luka comes at minute t.',
    idea:
      'A film of length a is t mod a minutes in, so the next starts in (a − t mod a) mod a minutes. ' +
      'Work that out for each hall, and the shortest wait wins.',
  },
  ru: {
    rules:
      'В двух залах с минуты 0 без перерыва крутят фильмы длиной a и b минут. Лука приходит в минуту t.',
    idea:
      'Фильм длины a идёт уже t mod a минут, поэтому следующий начнётся через (a − t mod a) mod a минут. ' +
      'Считаем так для каждого зала и выбираем, где ждать меньше.',
  },
};
