// These name no letter, since a teacher's letter may stand for one more or less than its key.
import type { Translated } from '../../../core/i18n/language.js';
import type { Listed } from '../../../packs/judge/engine.js';

export const mistakes: Translated<Record<Listed<'ringMistakes'>, string>> = {
  en: {
    'negative-remainder':
      'A remainder is negative after going back past the first place. ' +
      'Add the number of places to it, and take the remainder again.',
    'zero-for-n':
      '0 is printed in place of the last number. A remainder runs from 0, but the places run from 1: ' +
      'take 1 away before the remainder, and add it back after.',
    'n-for-zero':
      'The number of places is printed in place of 0. The places run from 0, so a whole lap ends on 0 again.',
    'off-by-one':
      'The numbering is off by one. See whether the places are numbered from 0 or from 1, and where you begin.',
    'wrong-direction':
      'The wrong direction. A positive step goes towards larger numbers, and a negative one towards smaller.',
    'wraps-once':
      'Only one lap is added or taken away. The way may go round many times, so take a remainder.',
    'never-reduced':
      'The way is never brought back to the ring. Take a remainder by the number of places.',
    'negative-distance':
      'The answer is the goal less the start. If the goal has a smaller number, the way leads on round the ring.',
    'count-restarts':
      'Each count begins at the head of the list again. It goes on from whoever left.',
    'last-missing': 'The last one is left out. The order has everyone in it.',
    'no-spaces': 'The numbers run together. Print a space or a line end after each.',
  },
  ru: {
    'negative-remainder':
      'Если уйти назад за первое место, остаток выходит отрицательным. ' +
      'Прибавьте к нему число мест и возьмите остаток ещё раз.',
    'zero-for-n':
      'Вместо последнего номера выводится 0. Остатки начинаются с нуля, а номера — с единицы: ' +
      'вычтите 1 перед взятием остатка и прибавьте после.',
    'n-for-zero':
      'Вместо 0 выводится число мест. Номера начинаются с нуля, и после целого круга снова будет 0.',
    'off-by-one':
      'Номера сдвинуты на единицу. Проверьте, с нуля или с единицы пронумерованы места и откуда вы начинаете.',
    'wrong-direction':
      'Не то направление. Положительный шаг ведёт к бо́льшим номерам, отрицательный — к меньшим.',
    'wraps-once':
      'Прибавляется или вычитается только один круг. Кругов может быть много, поэтому нужен остаток.',
    'never-reduced':
      'Результат не возвращается на круг. Возьмите остаток от деления на число мест.',
    'negative-distance':
      'Из номера цели просто вычитается старт. Если номер цели меньше, идти нужно дальше по кругу.',
    'count-restarts':
      'Счёт каждый раз начинается с начала списка, а должен продолжаться с места вышедшего.',
    'last-missing': 'Не выведен последний. В порядке выбывания должны быть все.',
    'no-spaces': 'Числа слиплись. После каждого выводите пробел или перевод строки.',
  },
};

export const conditions: Translated<Record<Listed<'ringConditions'>, string>> = {
  en: {
    'one-place': 'the ring has one place',
    'no-moves': 'there are no moves',
    'zero-step': 'the step is 0',
    'negative-step': 'the step is negative',
    'step-of-one': 'the step is one place',
    'whole-laps': 'the step is a whole number of laps',
    'step-of-a-lap': 'the step is a lap or more',
    'step-over-a-lap': 'the step is more than a lap',
    'step-of-two-laps': 'the step is two laps or more',
    'ends-first': 'the answer is the first place',
    'ends-last': 'the answer is the last place',
    'never-reached': 'the goal is never reached',
    'goal-behind': 'the goal has a smaller number than the start',
    'passes-last': 'the way leads on past the last place',
    'passes-first': 'the way leads back past the first place',
    'even-size': 'the number of places is even',
    'way-over-31-bits': 'the start plus the whole way is 2³¹ or more in size',
    'way-over-63-bits': 'the start plus the whole way is 2⁶³ or more in size',
  },
  ru: {
    'one-place': 'на круге одно место',
    'no-moves': 'ходов нет',
    'zero-step': 'шаг равен 0',
    'negative-step': 'шаг отрицательный',
    'step-of-one': 'шаг — одно место',
    'whole-laps': 'шаг — целое число кругов',
    'step-of-a-lap': 'шаг не меньше круга',
    'step-over-a-lap': 'шаг больше круга',
    'step-of-two-laps': 'шаг не меньше двух кругов',
    'ends-first': 'ответ — первое место',
    'ends-last': 'ответ — последнее место',
    'never-reached': 'до цели не дойти',
    'goal-behind': 'номер цели меньше номера старта',
    'passes-last': 'путь уходит за последнее место',
    'passes-first': 'путь уходит назад за первое место',
    'even-size': 'число мест чётно',
    'way-over-31-bits': 'старт плюс весь путь по модулю не меньше 2³¹',
    'way-over-63-bits': 'старт плюс весь путь по модулю не меньше 2⁶³',
  },
};
