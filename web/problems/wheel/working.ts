import { grouped } from '../../core/i18n/language.js';
import type { Working } from '../../core/problem/problem.js';
import { numbers } from '../../core/problem/values.js';
import { words } from './words.js';

const en = {
  stride: 'Stride',
  gcd: 'gcd',
  coversAll: 'every bolt is reached',
  coversPart: 'not every bolt is reached, so there is no answer',
};

const ru: typeof en = {
  stride: 'Шаг',
  gcd: 'НОД',
  coversAll: 'обойдём все болты',
  coversPart: 'обойдём не все болты, ответа нет',
};

export const workingOf: Working = (read, ask, language) => {
  const say = { en, ru }[language];
  const [n, k, s] = numbers(read, 'n', 'k', 's');
  const facts = ask('wheelFacts', n, k, s).value;
  if (!facts) return [];
  const { stride, divisor, afterLock } = facts;
  const [N, K, S, step, common, first] = [n, k, s, stride, divisor, afterLock].map(grouped);
  return [
    `${say.stride}: (${K} + 1) mod ${N} = ${step}`,
    `${say.gcd}(${N}, ${step}) = ${common}: ${divisor === 1n ? say.coversAll : say.coversPart}`,
    ...(divisor === 1n ? [`${words[language].answer}: (${S} + ${step}) mod ${N} = ${first}`] : []),
  ];
};
