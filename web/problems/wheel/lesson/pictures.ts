import type { Language } from '../../../core/i18n/language.js';
import type { Figure, Play } from '../../../core/problem/play.js';
import type { RingStory } from '../../../core/problem/ring/figure.js';
import { asValues, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { played } from '../../../packs/learn/figures/plays.js';
import { type Wheel, wheelFigure } from '../play.js';
import { lessonWords } from './words.js';

export const valuesOf = ({ n, k, s }: Wheel): Values => asValues({ n, k, s });

/** Pictures of a wheel that show one thing at a time. */
interface Painter {
  draw(wheel: Wheel, turn: bigint, story: Partial<RingStory>): Figure | undefined;
  oneMove(wheel: Wheel, from: bigint, story: Partial<RingStory>): Play;
  /** Marks the lock bolt, and the first if it is given. */
  ends(wheel: Wheel, first?: bigint): RingStory['markings'];
}

export function painter(ask: Ask, language: Language): Painter {
  const say = lessonWords[language];
  const draw = (wheel: Wheel, turn: bigint, story: Partial<RingStory>): Figure | undefined =>
    wheelFigure(wheel, { turn, hides: 'answer' }, ask, language, { markings: [], ...story });
  const oneMove = (wheel: Wheel, from: bigint, story: Partial<RingStory>): Play =>
    played(1n, (turn) =>
      draw(
        { ...wheel, tried: from },
        turn + 1n,
        turn > 0n ? story : { ...story, sentence: say.from(from) },
      ),
    );
  const ends = ({ s }: Wheel, first?: bigint): RingStory['markings'] => [
    { icon: 'lock', colour: 'alert', text: say.lock, items: [s] },
    { icon: 'flag', colour: 'good', text: say.first, items: [first] },
  ];
  return { draw, oneMove, ends };
}
