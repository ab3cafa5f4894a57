import { inEachLanguage } from '../../core/i18n/language.js';
import type { Field, Problem, Variant } from '../../core/problem/problem.js';
import { analyseOut } from './out.js';
import { analyseWalk } from './walk.js';
import { words } from './words.js';

/** The three questions differ in which of the last two fields they need. */
const fieldsWith = (moves: Partial<Field>, to: Partial<Field>): Field[] => [
  { key: 'rule', kind: 'choice', choices: ['walk', 'out'], whenEmpty: 'default' },
  { key: 'n', kind: 'number' },
  { key: 'steps', kind: 'signed-numbers' },
  { key: 'moves', kind: 'number', ...moves },
  { key: 'start', kind: 'number', whenEmpty: 'default', isRare: true },
  { key: 'first', kind: 'number', whenEmpty: 'default', isRare: true },
  { key: 'to', kind: 'number', isRare: true, ...to },
];
const furtherQuestion = { whenEmpty: 'optional', isQuestion: true } as const;

/** A wrong place is played up to its own turn, if that comes before the answer could be seen. */
function replayPlace(analyse: Problem['analyse']): Problem['replay'] {
  return (reply, read, ask) => {
    if (reply === null) return undefined;
    const values = { to: String(reply) };
    const { answers, play } = analyse({ ...read, ...values }, ask, 'en');
    const [place, turn] = answers.map(({ query }) => query.value);
    if (reply === place) return { values, turn: play?.lastTurn ?? 0n };
    return { values, turn: turn != null && turn <= (play?.horizon ?? 0n) ? turn : 0n };
  };
}

const walk: Problem = {
  id: 'ring',
  words,
  usage: [
    'n=6 start=2 steps=-5 moves=1, or to=3 in place of moves;',
    'or: n=7 steps=3,-2 rule=out; first=0 numbers the places from 0',
  ],
  fields: fieldsWith({}, furtherQuestion),
  colours: { n: 'accent', steps: 'count', moves: 'liked', start: 'good', to: 'alert' },
  sample: { n: '10', steps: '-4', moves: '3' },
  samples: [
    'n=10 steps=-4 moves=3\n',
    'n=12 start=10 steps=1 to=12\n',
    'n=7 steps=3,-2 rule=out moves=4\n',
  ],
  examples: [
    { values: { n: '6', start: '2', steps: '-5', moves: '1' } },
    { values: { n: '109', first: '0', steps: '60', moves: '2' } },
    { values: { n: '12', start: '10', steps: '1', to: '12' } },
    { values: { rule: 'out', n: '7', steps: '11, 5, 12, 5, 2', moves: '5' } },
    { values: { n: '15', steps: '6', to: '5' } },
    { values: { rule: 'out', n: '10^18', start: '7', steps: '-3' } },
  ],
  varies: ['moves', 'n'],
  answersWithItem: true,
  analyse: analyseWalk,
  // Another start only turns the picture.
  givesAway: (shown, hidden) => shown.n === hidden.n && shown.steps === hidden.steps,
  replay: replayPlace(analyseWalk),
};

const out: Variant = {
  ...walk,
  isFor: ({ rule }) => rule?.trim().toLowerCase() === 'out',
  words: inEachLanguage((language) => {
    const { out, fields } = words[language];
    return { ...words[language], ...out, fields: { ...fields, ...out.fields } };
  }),
  fields: fieldsWith({ whenEmpty: 'default' }, furtherQuestion),
  analyse: analyseOut,
  replay: replayPlace(analyseOut),
};

const search: Variant = {
  ...walk,
  isFor: ({ moves, to }) => !moves?.trim() && !!to?.trim(),
  words: inEachLanguage((language) => ({ ...words[language], ...words[language].search })),
  fields: fieldsWith({ whenEmpty: 'default' }, {}),
  varies: ['to', 'n'],
  answersWithItem: false,
  replay: (reply) => (reply === null ? undefined : { turn: reply }),
};

export const problem: Problem = { ...walk, isPosable: true, variants: [out, search] };
