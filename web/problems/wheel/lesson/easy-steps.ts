import type { Language } from '../../../core/i18n/language.js';
import { numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { costFigure, timeOf } from '../../../packs/learn/figures/cost-figure.js';
import { linePlay, played } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { costs, moveFrom, orderFrom, reversed, scores, wheelOf } from './claims.js';
import { painter, valuesOf } from './pictures.js';
import { lessonWords } from './words.js';

export function easySteps(read: Values, ask: Ask, language: Language): Step[] {
  const say = lessonWords[language];
  const { draw, oneMove, ends } = painter(ask, language);
  const wheel = wheelOf(...numbers(read, 'n', 'k', 's'), ask);
  if (!wheel) return [];
  const { n, k, s, afterLock: first } = wheel;
  const values = valuesOf(wheel);
  const past = moveFrom(n - 1n, wheel, ask);
  const back = reversed(wheel);
  const lines = [
    ...orderFrom(s, back, ask).map((bolt, moves) => ({
      comment: Math.min(moves, 1),
      variables: { n, k, s, bolt },
      moves: BigInt(moves),
    })),
    { comment: 2, variables: { n, k, s, bolt: first }, moves: n - 1n, prints: first },
  ];
  return [
    {
      number: '1',
      words: say.stride(k),
      values,
      play: oneMove(wheel, 0n, { sentence: say.moved(k, moveFrom(0n, wheel, ask).bolt) }),
    },
    {
      number: '1.1',
      words: say.predict(k),
      values,
      items: { first: 0n, n },
      predictions: orderFrom(0n, wheel, ask)
        .slice(1)
        .map((answer) => ({ question: say.next, answer })),
      play: played(n - 1n, (turn) => draw({ ...wheel, tried: 0n }, turn + 1n, {})),
    },
    {
      number: '2',
      words: say.clock(n, past.place, past.bolt),
      values,
      play: oneMove(wheel, n - 1n, {
        sentence: `${n - 1n} + ${k + 1n} = ${past.place}; ${past.place} mod ${n} = ${past.bolt}`,
      }),
    },
    {
      number: '2.1',
      words: say.walkBack(n - 1n),
      values,
      trace: { program: 'plain', lines },
      play: linePlay(lines, ({ comment, moves, variables: { bolt } }) =>
        draw(back, moves + 1n, {
          isStill: true,
          states: say.visited,
          markings: ends(wheel, comment === 2 ? first : undefined),
          sentence: [say.from(s), say.movesBack(moves, bolt), say.isFirst(bolt)][comment] ?? '',
        }),
      ),
    },
    {
      number: '2.2',
      words: say.tooSlow(timeOf(costs.at(-1)?.steps ?? 0n, language), scores.plain),
      play: costFigure('n', costs, language),
    },
  ];
}
