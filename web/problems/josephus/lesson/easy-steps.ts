import type { Language } from '../../../core/i18n/language.js';
import type { Figure } from '../../../core/problem/play.js';
import { everyKth, smallFigure } from '../../../core/problem/ring/counting-play.js';
import { numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { costFigure, timeOf } from '../../../packs/learn/figures/cost-figure.js';
import { listFigure, removalsOf } from '../../../packs/learn/figures/list-figure.js';
import { linePlay, played } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { look } from '../look.js';
import { words } from '../words.js';
import { costs } from './claims.js';
import { plainTrace } from './traces.js';
import { lessonWords } from './words.js';

export function easySteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const [n, k] = numbers(values, 'n', 'k');
  const game = everyKth(n, k);
  const removals = removalsOf(game, ask);
  const leaves = (turn: bigint | number): string => {
    const removal = removals[Number(turn) - 1];
    return removal
      ? say.move(String(k), BigInt(removal.list.length), String(removal.item))
      : say.beforeFirst;
  };
  const ring = (turn: bigint): Figure | undefined =>
    smallFigure(game, turn, { look, states: say.states, sentence: leaves(turn) }, ask, language);

  const lines = plainTrace(n, k, removals);
  function sentenceOf(comment: number, turn: number): string {
    const { index, item, list = [] } = removals[turn - 1] ?? {};
    const from = removals[turn - 2]?.index ?? 0;
    const sum = `i = (${from} + ${k} − 1) mod ${list.length} = ${index}`;
    return (
      [say.beforeFirst, sum, say.leaves(item ?? 0n), say.lastLeft(String(removals.at(-1)?.item))][
        comment
      ] ?? ''
    );
  }
  return [
    {
      number: '1',
      words: say.firstLeaves(k, removals[0]?.item ?? 0n),
      values,
      play: played(1n, ring),
    },
    {
      number: '1.1',
      words: say.predict(k),
      values,
      items: { first: 1n, n },
      predictions: removals.slice(1, -1).map(({ item }) => ({ question: say.next, answer: item })),
      play: played(n - 2n, (turn) => ring(turn + 1n)),
    },
    {
      number: '1.2',
      words: say.inList,
      values,
      trace: { program: 'plain', lines },
      play: linePlay(lines, ({ comment, turn }) =>
        listFigure(removals, {
          rows: comment === 1 ? turn : turn + 1,
          taken: turn,
          noteOf: ({ index }) => `i = ${index}`,
          names: [say.states.waiting, say.leavesNow],
          sentence: sentenceOf(comment, turn),
        }),
      ),
    },
    {
      number: '1.3',
      words: say.tooSlow(timeOf(costs.at(-1)?.steps ?? 0n, language)),
      play: costFigure('n', costs, language),
    },
  ];
}
