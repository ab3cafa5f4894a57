import type { Cell } from '../../../core/canvas/cell.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Figure } from '../../../core/problem/play.js';
import { everyKth, smallFigure } from '../../../core/problem/ring/counting-play.js';
import type { Marking } from '../../../core/problem/ring/figure.js';
import type { Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { type ListView, listFigure, removalsOf } from '../../../packs/learn/figures/list-figure.js';
import { linePlay, played } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { look } from '../look.js';
import { words } from '../words.js';
import { tableOf } from './claims.js';
import { plainTrace } from './traces.js';
import { lessonWords } from './words.js';

export function easySteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const table = tableOf(values, ask);
  const { n, k, flags, eaten } = table;
  const game = everyKth(n, k, true);
  const all = removalsOf(game, ask);
  const turns = all.slice(0, Number(eaten));
  const isLiked = (sweet: bigint): boolean => flags[Number(sweet) - 1] === '1';
  const colourOf = (sweet: bigint): Cell['colour'] => (isLiked(sweet) ? 'liked' : undefined);

  function eats(turn: number): string {
    const { list = [], item = 0n } = turns[turn - 1] ?? {};
    const move = turn === 1 ? say.firstTurn : say.move(String(k), BigInt(list.length), item);
    return turn === turns.length ? `${move} ${say.stops(eaten)}` : move;
  }
  const names: ListView['names'] = [say.states.waiting, say.eatenNow, say.liked];
  const list = (turn: number, view: Partial<ListView>): Figure =>
    listFigure(turns, { rows: turn, taken: turn, colourOf, names, sentence: eats(turn), ...view });
  const items = (all[0]?.list ?? []).filter(isLiked);
  const markings: Marking[] = [
    { icon: 'heart', colour: 'liked', text: say.liked, items, sectors: flags },
  ];

  const lines = plainTrace(table, all);
  function sentenceOf(comment: number, turn: number): string {
    const { index = 0, item = 0n, list = [] } = turns[turn - 1] ?? {};
    const before = turn > 1 ? BigInt(turns[turn - 2]?.index ?? 0) + k - 1n : 0n;
    const sums = [
      `i = ${before} mod ${list.length} = ${index}`,
      `i = ${index} + ${k} − 1 = ${BigInt(index) + k - 1n}`,
    ];
    return [say.asFlags, sums[0], say.eats(item), sums[1], say.ate(eaten)][comment] ?? '';
  }
  return [
    {
      number: '1',
      words: say.list(k),
      values,
      play: played(eaten - 1n, (turn) => list(Number(turn) + 1, {})),
    },
    {
      number: '1.1',
      words: say.predict(k),
      values,
      items: { first: 1n, n },
      predictions: turns.slice(1).map(({ item }) => ({ question: say.next, answer: item })),
      play: played(eaten - 1n, (turn) =>
        smallFigure(
          game,
          turn + 1n,
          { look, states: say.states, markings, sentence: eats(Number(turn) + 1) },
          ask,
          language,
        ),
      ),
    },
    {
      number: '1.2',
      words: say.inString,
      values,
      trace: { program: 'plain', lines },
      play: linePlay(lines, ({ comment, turn }) =>
        listFigure(all.slice(0, turns.length + 1), {
          rows: comment === 1 ? turn : turn + 1,
          taken: turn,
          colourOf,
          noteOf: ({ index }) => `i = ${index}`,
          names,
          sentence: sentenceOf(comment, turn),
        }),
      ),
    },
    {
      number: '2',
      words: say.cost,
      values,
      play: played(eaten - 1n, (last) => {
        const turn = Number(last) + 1;
        return list(turn, {
          colourOf: (_, isAfter) => (isAfter ? 'alert' : undefined),
          noteOf: ({ moved }) => `+${moved}`,
          names: [say.states.waiting, say.eatenNow, say.slides],
          sentence: say.slid(turns.slice(0, turn).reduce((sum, { moved }) => sum + moved, 0)),
        });
      }),
    },
  ];
}
