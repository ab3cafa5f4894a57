import { ringScene } from '../../canvas/ring.js';
import type { WheelPicture } from '../../core/engine.js';
import { grouped } from '../../i18n/language.js';
import { type Figure, listPath, numbers, type Problem } from '../problem.js';
import { type Words, words } from './words.js';

function figure({ bolts, path, lock, reached }: WheelPicture, n: bigint, say: Words): Figure {
  const first = reached === n ? path[0] : undefined;
  const isWhole = path.length >= reached;
  return {
    scene: ringScene({
      seats: bolts,
      first: 0n,
      turnsNote: say.turns,
      path,
      closed: isWhole && !first,
      pins: [{ seat: lock, colour: 'alert' }, first && { seat: first, colour: 'good' }],
    }),
    legend: [
      { colour: 'alert', text: say.lock(grouped(lock.number)) },
      first
        ? { colour: 'good', text: say.first(grouped(first.number)) }
        : { colour: 'surface', text: say.neverReached(grouped(n - reached)) },
      { colour: 'accent', text: isWhole ? say.moves : say.firstMoves(path.length) },
    ],
    caption: [
      (first ? say.order : say.cycle)(listPath(path, reached)),
      ...(bolts.length === 0 ? [say.band] : []),
    ],
  };
}

export const wheel: Problem = {
  id: 'wheel',
  words,
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    { key: 's', kind: 'number' },
  ],
  sample: { n: '5', k: '1', s: '4' },
  report(read, ask, language) {
    const say = words[language];
    const [n, k, s] = numbers(read, 'n', 'k', 's');
    const picture = ask('wheelPicture', n, k, s).value;
    return {
      answers: [{ id: 'start', label: say.answer, task: ask('wheelStart', n, k, s) }],
      explanation: picture?.reached === n ? say.explanation : say.whyNone,
      figure: picture && figure(picture, n, say),
      outsideOriginal: picture?.outsideOriginal,
    };
  },
};
