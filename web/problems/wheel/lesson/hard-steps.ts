import type { Language } from '../../../core/i18n/language.js';
import { asValues, numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { bitFigure, signed } from '../../../packs/learn/figures/bit-figure.js';
import { linePlay, played } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { wheelFigure } from '../play.js';
import { moveFrom, neighboursOf, overflowOf, scores, wheelOf } from './claims.js';
import { painter, valuesOf } from './pictures.js';
import { lessonWords } from './words.js';

export function hardSteps(read: Values, ask: Ask, language: Language): Step[] {
  const say = lessonWords[language];
  const { draw, oneMove, ends } = painter(ask, language);
  const given = wheelOf(...numbers(read, 'n', 'k', 's'), ask);
  const { whole: wheel, short } = (given && neighboursOf(given, ask)) ?? {};
  if (!wheel || !short) return [];
  const { n, k, s, afterLock: first } = wheel;
  const values = valuesOf(wheel);
  const markings = ends(wheel, first);
  const closing = { closed: true, isStill: true, markings, sentence: say.closes(s, first) };
  const { place } = moveFrom(s, wheel, ask);
  const variables = { n, k, s, place };
  const lines = [
    { comment: 0, variables },
    { comment: 1, variables, prints: first },
  ];
  const large = overflowOf(wheel);
  return [
    {
      number: '3',
      words: say.star(n, k + 1n),
      values,
      play: played(n + 1n, (turn) =>
        turn > n ? draw(wheel, n, closing) : wheelFigure(wheel, { turn }, ask, language),
      ),
    },
    {
      number: '4',
      words: say.divisor(short.n, short.k + 1n, short.divisor),
      values: valuesOf(short),
      play: played(short.reached, (turn) =>
        wheelFigure({ ...short, tried: 0n }, { turn }, ask, language, { markings: ends(short) }),
      ),
    },
    {
      number: '5',
      words: say.result,
      values,
      hasFormula: true,
      play: oneMove(wheel, s, { markings, sentence: `(${s} + ${k} + 1) mod ${n} = ${first}` }),
    },
    {
      number: '5.1',
      words: say.oneLine(scores.fast),
      values,
      trace: { program: 'fast', lines },
      play: linePlay(lines, ({ comment }) =>
        draw({ ...wheel, tried: s }, 2n, {
          markings: ends(wheel, comment ? first : undefined),
          isStill: comment > 0,
          sentence: comment ? `${place} mod ${n} = ${first}` : `${s} + ${k} + 1 = ${place}`,
        }),
      ),
    },
    {
      number: '6',
      words: say.int(signed(large.kept)),
      values: asValues({ n: large.n, k, s: large.s }),
      hasFormula: true,
      play: bitFigure('s + k + 1', large.sum, ['int'], language),
    },
  ];
}
