import { grouped, type Translated } from '../../../../core/i18n/language.js';
import { maxSteps } from '../../judging/follow.js';

const most = grouped(maxSteps);

const en = {
  heading: (input: string): string => `Your program on ${input}`,
  close: 'Close',
  old: 'The code has changed since it was recorded.',
  cut:
    `The recording stops after ${most} lines, or sooner if the program prints very much. ` +
    'Look for a loop that never ends, or take a smaller input.',
  stopped: 'The program was stopped before its end.',
  nothing: 'No line of the program was recorded.',
  hidden: 'The true circle is not shown for this input, since it would give the answer away.',
  program: 'Your program',
  steps: 'Line by line',
  position: (line: number, step: number, steps: number): string =>
    `Line ${line} has run: step ${step} of ${steps}`,
  inside: (name: string): string => `, in ${name}()`,
  earlierTurn: 'Previous turn',
  laterTurn: 'Next turn',
  toDifference: 'Show this turn',
  own: (variable: string): string => `Your circle is ${variable}`,
  numbered: (first: bigint, base: number): string => `, where ${base} stands for ${first}`,
  truth: 'The true circle',
  gone: (items: string): string => `Gone: ${items || 'none yet'}.`,
  states: { waiting: 'in the circle', done: 'gone', share: 'gone' },
  mark: 'Show on the circle',
  noMark: 'choose a variable',
  unset: (variable: string): string => `${variable} holds no whole number here.`,
  circleOf: (n: string): string => `A circle of ${n}`,
  lapsOff: (place: string): string => `. Without whole laps, that is ${place}`,
};

const ru: typeof en = {
  heading: (input) => `Ваша программа на вводе ${input}`,
  close: 'Закрыть',
  old: 'После этой записи код изменился.',
  cut:
    `Запись обрывается после ${most} строк или раньше, если программа очень много выводит. ` +
    'Поищите бесконечный цикл или возьмите ввод поменьше.',
  stopped: 'Программа остановлена, не дойдя до конца.',
  nothing: 'Ни одной строки программы записать не удалось.',
  hidden: 'Настоящий круг для этого ввода не показан: он выдал бы ответ.',
  program: 'Ваша программа',
  steps: 'По строкам',
  position: (line, step, steps) => `Выполнена строка ${line}: шаг ${step} из ${steps}`,
  inside: (name) => `, в ${name}()`,
  earlierTurn: 'Прошлый ход',
  laterTurn: 'Следующий ход',
  toDifference: 'Показать этот ход',
  own: (variable) => `Ваш круг — это ${variable}`,
  numbered: (first, base) => `, где ${base} означает ${first}`,
  truth: 'Настоящий круг',
  gone: (items) => `Выбыли: ${items || 'пока никто'}.`,
  states: { waiting: 'в кругу', done: 'выбыл', share: 'выбыли' },
  mark: 'Показать на круге',
  noMark: 'выберите переменную',
  unset: (variable) => `Здесь в ${variable} нет целого числа.`,
  circleOf: (n) => `Круг из ${n}`,
  lapsOff: (place) => `. Без целых кругов это ${place}`,
};

export const followWords: Translated<typeof en> = { en, ru };
