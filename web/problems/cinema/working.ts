import { grouped } from '../../core/i18n/language.js';
import type { Working } from '../../core/problem/problem.js';
import { numbers } from '../../core/problem/values.js';
import { maxFullDials } from './dials.js';
import { listed } from './play.js';
import { words } from './words.js';

export const workingOf: Working = (read, ask, language) => {
  const say = words[language];
  const [t] = numbers(read, 't');
  const input = [read.periods ?? '', read.offsets ?? '', t] as const;
  const clocks = ask('cinemaClocks', ...input).value ?? [];
  const wait = ask('cinemaWait', ...input).value ?? 0n;
  const lines = clocks.slice(0, maxFullDials + 1).map((clock, i) => {
    const [period, shown, own] = [clock.period, clock.shown, clock.wait].map(grouped);
    const offset = grouped(clock.offset);
    const since = offset === '0' ? grouped(t) : `(${grouped(t)} − ${offset})`;
    const steps =
      clock.offset <= t
        ? `${since} mod ${period} = ${shown}; (${period} − ${shown}) mod ${period} = ${own}`
        : `${offset} − ${grouped(t)} = ${own}`;
    return `${say.hall(i + 1)}: ${steps}`;
  });
  return [...listed(lines), say.least(grouped(wait))];
};
