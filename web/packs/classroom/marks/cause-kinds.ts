// A cause's own text is about one program. For the class, causes of a kind are counted together.
import type { Language, Translated } from '../../../core/i18n/language.js';

const kinds: [ids: string, name: Translated][] = [
  [
    'input-layout input-order no-test-count spaced-digits rest-of-line line-end failed-read',
    { en: 'The input is not read as it is given.', ru: 'Ввод читается не так, как он дан.' },
  ],
  [
    'extra-text decimal-point no-number several-numbers too-much-output',
    {
      en: 'The output is not just the answer.',
      ru: 'Выводится не только ответ или не в том виде.',
    },
  ],
  [
    'too-much-disk',
    { en: 'Too much is written to files.', ru: 'В файлы записывается слишком много.' },
  ],
  ['no-output', { en: 'Nothing is printed.', ru: 'Ничего не выводится.' }],
  ['between-tests', { en: 'One test spoils the next.', ru: 'Один тест портит следующий.' }],
  [
    'shifted-value same-output constant-error negative-output whole-laps-off',
    {
      en: 'The answers are all wrong in the same way.',
      ru: 'Все неверные ответы неверны одинаково.',
    },
  ],
  [
    'difference',
    { en: 'The count takes the wrong one.', ru: 'При счёте выбывает не тот, кто должен.' },
  ],
  [
    'right-counting',
    {
      en: 'The counting is right, but the answer is not.',
      ru: 'Счёт верный, а ответ — нет.',
    },
  ],
  ['condition', { en: 'One kind of input fails.', ru: 'Ошибка на вводе особого вида.' }],
  ['crash', { en: 'The program stops with an error.', ru: 'Программа завершается с ошибкой.' }],
  ['recursion', { en: 'The recursion is too deep.', ru: 'Слишком глубокая рекурсия.' }],
  ['overflow', { en: 'A number does not fit its type.', ru: 'Число не помещается в свой тип.' }],
  [
    'unset-value',
    { en: 'A variable is used before it is set.', ru: 'Переменная используется до присваивания.' },
  ],
  [
    'format slip',
    { en: 'A slip that the compiler warns of.', ru: 'Описка, о которой предупреждает компилятор.' },
  ],
  ['too-slow', { en: 'The program runs out of time.', ru: 'Программа не укладывается во время.' }],
  [
    'compile-error syntax-error',
    { en: 'A compile error or a syntax error.', ru: 'Ошибка компиляции или синтаксиса.' },
  ],
];

export function kindOfCause(id: string, language: Language): string | undefined {
  return kinds.find(([ids]) => ids.split(' ').includes(id))?.[1][language];
}
