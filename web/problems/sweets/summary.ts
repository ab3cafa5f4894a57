// The problem and its solution in brief, for the packs.
import type { Translated } from '../../core/i18n/language.js';

export const summary: Translated<{ rules: string; idea: string }> = {
  en: {
    rules:
      'n sweets lie in a circle, numbered clockwise from 1, and Anya likes some. ' +
      'She eats sweet 1, then counts on through the uneaten ones and eats every k-th, ' +
      'until no liked sweet is left. If she likes none, she eats nothing.',
    idea:
      'The order of eating does not depend on what she likes. ' +
      'The answer is the turn on which the last liked sweet goes, or 0 if there is none.',
  },
  ru: {
    rules:
      'По кругу лежат n конфет с номерами от 1 по часовой стрелке; некоторые Аня любит. ' +
      'Она съедает конфету 1, а дальше считает оставшиеся и съедает каждую k-ю, ' +
      'пока не кончатся любимые. Если любимых нет, она не ест ничего.',
    idea:
      'Порядок не зависит от того, какие конфеты любимые. ' +
      'Ответ — номер хода, на котором съедена последняя любимая, или 0, если их нет.',
  },
};
