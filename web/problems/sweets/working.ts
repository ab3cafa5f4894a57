import { grouped } from '../../core/i18n/language.js';
import type { Working } from '../../core/problem/problem.js';
import { everyKth } from '../../core/problem/ring/counting-play.js';
import { numbers } from '../../core/problem/values.js';
import { moveOf } from './move.js';
import { words } from './words.js';

const en = {
  firstLap: 'It goes on the first lap, which takes sweets 1, 1 + k, 1 + 2k, …, so its turn is:',
  lastLiked: (turn: string): string =>
    `And so on, until the last liked sweet goes on turn ${turn}.`,
};

const ru: typeof en = {
  firstLap:
    'Это ещё первый круг: на нём идут конфеты 1, 1 + k, 1 + 2k, …, поэтому номер хода равен',
  lastLiked: (turn) => `И так далее: последнюю любимую она съест на ${turn}-м ходу.`,
};

/** How many turns the working spells out before it skips to the end. */
const workedTurns = 6n;

export const workingOf: Working = (read, ask, language) => {
  const say = { ...words[language], ...{ en, ru }[language] };
  const [n, k] = numbers(read, 'n', 'k');
  const game = everyKth(n, k, true);
  const last = ask('sweetsEaten', n, k, read.bits ?? read.liked ?? '', 'bits' in read).value;
  if (!last) return last === 0n ? [say.nothing] : [];
  const lines: string[] = [];
  for (let turn = 1n; turn <= last && turn <= workedTurns; turn++) {
    const sweet = ask('countedOn', ...game, turn).value ?? 1n;
    const frame = ask('countingFrame', ...game, turn, sweet, sweet, false).value;
    if (frame)
      lines.push(moveOf(frame, k, turn, language) + (turn === last ? ` ${say.stops(turn)}` : ''));
  }
  if (last <= workedTurns) return lines;
  lines.push(say.lastLiked(grouped(last)));
  const firstLapEnd = (last - 1n) * k + 1n;
  const sum = `(${grouped(firstLapEnd)} − 1) / ${grouped(k)} + 1 = ${grouped(last)}`;
  return firstLapEnd <= n ? [...lines, say.firstLap, sum] : lines;
};
