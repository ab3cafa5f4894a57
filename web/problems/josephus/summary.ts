// The problem and its solution in brief, for the packs.
import type { Translated } from '../../core/i18n/language.js';

export const summary: Translated<{ rules: string; idea: string }> = {
  en: {
    rules:
      'People 1 to n stand in a circle. Person 1 says “one”, the count goes on clockwise, and every k-th leaves.',
    idea:
      'When one person has left, the rest are the same problem on a smaller circle, turned by k. ' +
      'So build the survivor’s seat up from a circle of one, and add 1 at the end, since seats count from 0.',
  },
  ru: {
    rules:
      'Люди с номерами от 1 до n стоят по кругу. ' +
      'Первый говорит «раз», счёт идёт по часовой стрелке, и каждый k-й выходит.',
    idea:
      'Когда один вышел, остаётся та же задача на меньшем круге, повёрнутом на k. ' +
      'Поэтому начинаем с круга из одного человека и возвращаем людей по одному, ' +
      'следя за местом последнего. В конце прибавляем 1: места считаются с нуля.',
  },
};
