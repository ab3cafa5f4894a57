import { bitRows } from '../../canvas/bit-rows.js';
import { type Game, smallFrame } from '../counting-play.js';
import { lapPlay, lapRows } from '../lap-figure.js';
import { cellIcon, legendOf } from '../legend.js';
import { type Figure, type Lesson, numbers, type Play, type Step } from '../problem.js';
import { type Marking, type RingStory, ringFigure } from '../ring-figure.js';
import { lessonWords } from './lesson-words.js';
import { look } from './look.js';
import { words } from './words.js';

const maxPeople = 48n;
const maxK = 99n;

export const lesson: Lesson = {
  words: lessonWords,
  standIns: [
    { n: '13', k: '3' },
    { n: '11', k: '4' },
  ],
  suits(read) {
    const [n, k] = numbers(read, 'n', 'k');
    return n >= 3n && n <= maxPeople && k <= maxK;
  },
  steps(read, ask, language) {
    const say = { ...words[language], ...lessonWords[language] };
    const [n, k] = numbers(read, 'n', 'k');
    const ring = (game: Game, turn: bigint, story: Partial<RingStory>): Figure | undefined => {
      const frame = smallFrame(ask, game, turn);
      const [n, k] = game;
      const plain = { look, n, first: 1n, k, turn, states: say.states, markings: [], sentence: '' };
      return frame && ringFigure({ ...plain, ...story }, frame, ask, language);
    };
    const played = (lastTurn: bigint, at: (turn: bigint) => Figure | undefined): Play => ({
      lastTurn,
      figure: ({ turn }) => at(turn),
    });
    const game: Game = [n, k, false];
    const seatOf = (person: bigint): string => `${person - 1n}`;
    const survivorOf = (size: bigint): bigint => ask('josephusSurvivor', size, k).value ?? 1n;
    const star = (person: bigint): Marking[] => [
      { icon: 'star', colour: 'good', text: say.survivor, items: [person] },
    ];
    const leaver = ask('josephusNth', n, k, 1n).value ?? 1n;
    const newSeat = (person: bigint): string =>
      person === leaver ? '' : `${(person - leaver - 1n + n) % n}`;

    // A power of two has nobody to wait for.
    const size = n & (n - 1n) ? n : n + 3n;
    const winner = ask('josephusSurvivor', size, 2n).value ?? 1n;
    const rest = winner / 2n;
    const bits = size.toString(2);
    const rotated = [
      {
        title: `n = ${size}`,
        bits,
        colourOf: (i: number) => (i === 0 ? ('accent' as const) : undefined),
      },
      {
        title: `2 · ${rest} + 1 = ${winner}`,
        bits: `${bits.slice(1)}1`,
        colourOf: (i: number) => (i === bits.length - 1 ? ('accent' as const) : undefined),
      },
    ];
    const everySecond = { n: `${size}`, k: '2' };

    // Laps show something only if the first takes several people and leaves several.
    const [lapN, lapK] = k > 1n && 2n * k <= n ? [n, k] : [n < 9n ? 13n : n, 3n];
    const lapGame: Game = [lapN, lapK, false];
    const lapValues = { n: `${lapN}`, k: `${lapK}` };
    const laps = (ask('countingLaps', ...lapGame, '', Number(lapN)).value ?? []).slice(0, -1);
    const taken = lapN / lapK;
    const chart = lapRows(laps, lapK).map((row) => ({ ...row, note: `${row.length}` }));
    return [
      {
        words: say.firstLeaves(n, k, leaver - 1n),
        play: played(1n, (turn) =>
          ring(game, turn, {
            nameOf: seatOf,
            sentence: turn > 0n ? say.seatLeaves(leaver - 1n) : say.seats(n),
          }),
        ),
      },
      {
        words: say.renumber(n, k),
        play: played(1n, (turn) =>
          ring(game, 1n, {
            isStill: true,
            nameOf: turn > 0n ? newSeat : seatOf,
            sentence: turn > 0n ? say.shift(n, k) : say.seatLeaves(leaver - 1n),
          }),
        ),
      },
      {
        words: say.recurrence,
        hasFormula: true,
        play: played(n - 1n, (turn) => {
          const size = turn + 1n;
          const seat = survivorOf(size) - 1n;
          const sum = turn > 0n ? `(${survivorOf(turn) - 1n} + ${k}) mod ${size} = ` : '';
          const story = {
            nameOf: seatOf,
            markings: star(seat + 1n),
            sentence: `J(${size}) = ${sum}${seat}`,
          };
          return ring([size, k, false], 0n, story);
        }),
      },
      {
        words: say.powerOfTwo(size, rest),
        values: everySecond,
        play: played(rest, (turn) =>
          ring([size, 2n, false], turn, {
            markings: turn === rest ? star(winner) : [],
            sentence: say.left(size - turn) + (turn === rest ? ` ${say.saysOne(winner)}` : ''),
          }),
        ),
      },
      {
        words: say.binary(rest),
        values: everySecond,
        play: played(0n, () => ({
          scene: bitRows(rotated),
          legend: legendOf([true, cellIcon(true, 'accent'), say.leadingOne]),
          sentence: `${bits} → ${rotated[1]?.bits}`,
          facts: rotated.map(({ title, bits }) => `${title}: ${bits}`),
        })),
      },
      {
        words: say.wholeLap(lapK, taken),
        values: lapValues,
        play: played(1n, (turn) =>
          ring(lapGame, turn * taken, { isStill: true, sentence: say.left(lapN - turn * taken) }),
        ),
      },
      { words: say.fewLaps(lapK), values: lapValues, play: lapPlay(laps, chart, [], language) },
    ] satisfies Step[];
  },
};
