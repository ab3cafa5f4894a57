import type { Translated } from '../../core/i18n/language.js';
import type { Listed } from '../../packs/judge/engine.js';

const en: Record<Listed<'sweetsMistakes' | 'countingMistakes'>, string> = {
  'textbook-start': 'The k-th sweet is eaten first. Here sweet 1 is, and then the counting begins.',
  'nothing-liked': 'Anya eats though she likes nothing. The answer is then 0.',
  'first-not-counted': 'One sweet too few. Both sweet 1 and the last liked one count.',
  'step-too-long': 'A step of k + 1. Once a sweet is eaten, the next one is already “one”.',
  'only-liked': 'Only the liked sweets are counted. She eats others on the way.',
  'removes-by-value': 'The first equal sweet is removed, as list.remove does. Remove by position.',
  'step-too-short': 'A step of k − 1. The sweet just eaten is not counted.',
  'counts-gone': 'Eaten sweets are counted. The count skips them.',
};

const ru: typeof en = {
  'textbook-start':
    'У вас Аня начинает с k-й конфеты, а нужно съесть конфету 1 и только потом считать.',
  'nothing-liked': 'Аня ест, хотя любимых конфет нет. Тогда ответ — 0.',
  'first-not-counted':
    'Получается на одну конфету меньше. В ответ входят и конфета 1, и последняя любимая.',
  'step-too-long': 'У вас шаг k + 1. Следующая за съеденной конфета — это уже «раз».',
  'only-liked': 'Посчитаны только любимые конфеты. По пути Аня съедает и другие.',
  'removes-by-value': 'Удаляется первая такая же конфета, как в list.remove. Удаляйте по индексу.',
  'step-too-short': 'У вас шаг k − 1. Только что съеденную конфету не считают.',
  'counts-gone': 'Посчитаны и съеденные конфеты. При счёте их пропускают.',
};

export const mistakes: Translated<typeof en> = { en, ru };
