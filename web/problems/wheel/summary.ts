// The problem and its solution in brief, for the packs.
import type { Translated } from '../../core/i18n/language.js';

export const summary: Translated<{ rules: string; idea: string }> = {
  en: {
    rules:
      'The troll Zumbagesh has a wheel of n bolts, numbered clockwise from 0. ' +
      'After tightening one he passes over k bolts, tightened or not, and tightens the next. ' +
      'All must be tightened, the red lock bolt s last.',
    idea:
      'A move is k + 1 places, and n moves lead back to the first bolt. ' +
      'So if the moves reach every bolt, the first is one move after the last, which is s.',
  },
  ru: {
    rules:
      'На колесе тролля Зумбагеша n болтов с номерами от 0 по часовой стрелке. ' +
      'Закрутив болт, он пропускает k болтов, закрученных или нет, и закручивает следующий. ' +
      'Закрутить нужно все, а красную секретку s — последней.',
    idea:
      'За шаг мы сдвигаемся на k + 1, а через n шагов возвращаемся к первому болту. Значит, ' +
      'если все болты можно обойти, первый стоит на один шаг дальше последнего, то есть секретки s.',
  },
};
