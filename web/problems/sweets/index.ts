import { ringScene } from '../../canvas/ring.js';
import type { SweetsPicture } from '../../core/engine.js';
import { type Figure, listPath, numbers, type Problem } from '../problem.js';
import { type Words, words } from './words.js';

/** The answer tells where the path ends, so without one only the liked sweets are drawn. */
function figure(picture: SweetsPicture, eaten: bigint | undefined, say: Words): Figure {
  const path = picture.path.filter((_, turn) => turn < (eaten ?? 0n));
  const isBand = picture.sweets.length === 0;
  const likedSectors = String(picture.likedSectors);
  const isWhole = path.length >= (eaten ?? 0n);
  const order = eaten ? say.order(listPath(path, eaten)) : say.nothing;
  return {
    scene: ringScene({
      seats: picture.sweets,
      first: 1n,
      turnsNote: say.turns,
      path,
      pins: [],
      likedSectors,
    }),
    legend: [
      { colour: 'liked', text: say.liked },
      { colour: 'accent', text: isWhole ? say.eaten : say.firstEaten(path.length) },
      ...(isBand ? [] : [{ colour: 'surface', text: say.left } as const]),
    ],
    caption: [...(eaten === undefined ? [] : [order]), ...(isBand ? [say.band] : [])],
  };
}

export const sweets: Problem = {
  id: 'sweets',
  words,
  fields: [
    { key: 'n', kind: 'number' },
    { key: 'k', kind: 'number' },
    {
      key: 'liked',
      kind: 'ranges',
      whenEmpty: 'empty-list',
      asBits: { key: 'bits', kind: 'bits' },
    },
  ],
  sample: { n: '6', k: '4', bits: '000111' },
  report(read, ask, language) {
    const say = words[language];
    const input = [
      ...numbers(read, 'n', 'k'),
      read.bits ?? read.liked ?? '',
      'bits' in read,
    ] as const;
    const eaten = ask('sweetsEaten', ...input);
    const picture = ask('sweetsPicture', ...input).value;
    return {
      answers: [{ id: 'eaten', label: say.answer, task: eaten }],
      explanation: say.explanation,
      figure: picture && figure(picture, eaten.value, say),
      outsideOriginal: picture?.outsideOriginal,
    };
  },
};
