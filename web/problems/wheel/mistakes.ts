import type { Translated } from '../../core/i18n/language.js';
import type { Listed } from '../../packs/judge/engine.js';

const en: Record<Listed<'wheelMistakes'>, string> = {
  'stride-k': 'A step of k. Passing over k bolts is a step of k + 1.',
  'one-too-far': 'One bolt too far. The first bolt is exactly k + 1 after the lock bolt.',
  'from-one': 'Answers that run from 1 to n. The bolts are numbered from 0 to n − 1.',
  backwards: 'A move back from the lock bolt. That gives the last bolt but one, not the first.',
  'reduced-once': 'n is subtracted only once. A move may be many laps long: take the remainder.',
  'never-reduced': 'No remainder by n. After bolt n − 1 comes bolt 0.',
  '32-bit': '32-bit integers. s + k + 1 reaches 2·10¹⁸, which needs 64 bits (long long, int64).',
  'product-overflow': 'The product (n − 1)·(k + 1) overflows 64 bits. The answer needs no product.',
  doubles: 'Floating-point numbers. They lose digits above 2⁵³: use integers.',
};

const ru: typeof en = {
  'stride-k': 'У вас шаг k. Пропустить k болтов — значит сдвинуться на k + 1.',
  'one-too-far':
    'Вы сдвигаетесь на один болт дальше, чем нужно. Первый болт стоит ровно на k + 1 дальше секретки.',
  'from-one': 'Ответы получаются от 1 до n, а болты пронумерованы от 0 до n − 1.',
  backwards: 'Вы делаете шаг назад от секретки. Так получается предпоследний болт, а не первый.',
  'reduced-once':
    'n вычитается только один раз. За шаг можно пройти много кругов, поэтому нужен остаток от деления.',
  'never-reduced': 'Не взят остаток от деления на n. После болта n − 1 идёт болт 0.',
  '32-bit':
    'Числа не помещаются в 32 бита. Сумма s + k + 1 доходит до 2·10¹⁸: нужны 64 бита (long long, int64).',
  'product-overflow':
    'Произведение (n − 1)·(k + 1) не помещается в 64 бита. Можно обойтись без него.',
  doubles: 'Вы считаете в вещественных числах. После 2⁵³ они теряют цифры: считайте в целых.',
};

export const mistakes: Translated<typeof en> = { en, ru };
