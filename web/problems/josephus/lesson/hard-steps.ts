import type { Language } from '../../../core/i18n/language.js';
import { cellIcon, legendOf } from '../../../core/problem/legend.js';
import type { Figure, Play } from '../../../core/problem/play.js';
import { everyKth, smallFigure } from '../../../core/problem/ring/counting-play.js';
import type { Marking, RingStory } from '../../../core/problem/ring/figure.js';
import { asValues, numbers, type Values } from '../../../core/problem/values.js';
import type { Ask } from '../../../core/queries/queries.js';
import { type BitRow, bitRows } from '../../../packs/learn/figures/bit-rows.js';
import { lapPlay, lapRows } from '../../../packs/learn/figures/lap-figure.js';
import { linePlay, played, still } from '../../../packs/learn/figures/plays.js';
import type { Step } from '../../../packs/learn/lesson.js';
import { look } from '../look.js';
import { words } from '../words.js';
import { everySecond, hugeN, lapped, lapsOf, renumbering } from './claims.js';
import { fastTrace, recurrenceTrace, type SeatLine } from './traces.js';
import { lessonWords } from './words.js';

/** The fast program jumps only once the circle has 4k people, and it is shown doing so. */
const jumping = { leastN: 40n, mostK: 5n };

const seatName = (person: bigint): string => `${person - 1n}`;

function rotatedBits({ n, rest, survivor }: ReturnType<typeof everySecond>, legend: string): Play {
  const bits = n.toString(2);
  const moved = `${bits.slice(1)}1`;
  const marking =
    (index: number): NonNullable<BitRow['colourOf']> =>
    (i) =>
      i === index ? 'accent' : undefined;
  const rows = [
    { title: `n = ${n}`, bits, colourOf: marking(0) },
    { title: `2 · ${rest} + 1 = ${survivor}`, bits: moved, colourOf: marking(bits.length - 1) },
  ];
  return still({
    scene: bitRows(rows),
    legend: legendOf([true, cellIcon(true, 'accent'), legend]),
    sentence: `${bits} → ${moved}`,
    facts: rows.map(({ title, bits }) => `${title}: ${bits}`),
  });
}

export function hardSteps(values: Values, ask: Ask, language: Language): Step[] {
  const say = { ...words[language], ...lessonWords[language] };
  const [n, k] = numbers(values, 'n', 'k');
  const ring = (
    n: bigint,
    k: bigint,
    turn: bigint,
    story: Partial<RingStory>,
  ): Figure | undefined =>
    smallFigure(everyKth(n, k), turn, { look, states: say.states, ...story }, ask, language);
  const star = (person: bigint): Marking[] => [
    { icon: 'star', colour: 'good', text: say.survivor, items: [person] },
  ];

  /** A circle that grows, with the survivor's seat in it. */
  function growing(
    k: bigint,
    program: string,
    lines: SeatLine[],
  ): Pick<Step, 'trace' | 'play' | 'alsoAnswers'> {
    function sentenceOf({ comment, size, seat, before, steps, prints }: SeatLine): string {
      if (prints) return say.seatToPerson(seat, prints);
      const sum = `(${before} + ${steps > 1n ? `${steps} · ` : ''}${k}) mod ${size} = ${seat}`;
      const jump = `⌈(${size} − ${seat}) / (${k} − 1)⌉ = ${steps}`;
      return (
        ['J(1) = 0', `J(${size}) = ${sum}`, jump, say.putBack(steps, size), `J(${size}) = ${sum}`][
          comment
        ] ?? ''
      );
    }
    return {
      trace: { program, lines },
      alsoAnswers: lines.map(({ size }) => asValues({ n: size, k })),
      play: linePlay(lines, (line) =>
        ring(line.size, k, 0n, {
          nameOf: line.prints ? undefined : seatName,
          // Between the two lines of a jump, the seat is still that of the smaller circle.
          markings: line.comment === 3 ? [] : star(line.seat + 1n),
          sentence: sentenceOf(line),
        }),
      ),
    };
  }

  const { emptied, newSeatOf } = renumbering(n, k, ask);
  const newName = (person: bigint): string =>
    person - 1n === emptied ? '' : `${newSeatOf(person - 1n)}`;
  const two = everySecond(n, ask);
  const twoValues = asValues({ n: two.n, k: 2n });
  const [lapN, lapK] = lapped(n, k);
  const lapValues = asValues({ n: lapN, k: lapK });
  const laps = lapsOf(lapN, lapK, ask);
  const taken = laps[0]?.taken ?? 0n;
  const chart = lapRows(laps, lapK);
  const jumpK = lapK <= jumping.mostK ? lapK : 3n;
  const jumpN = lapN < jumping.leastN ? jumping.leastN : lapN;
  return [
    {
      number: '2',
      words: say.renumber(n, k, emptied),
      values,
      play: played(1n, (turn) =>
        ring(n, k, 1n, {
          isStill: true,
          nameOf: turn > 0n ? newName : seatName,
          sentence: turn > 0n ? say.shift(n, k) : say.seatLeaves(emptied),
        }),
      ),
    },
    {
      number: '3',
      words: say.recurrence,
      values,
      hasFormula: true,
      ...growing(k, 'recurrence', recurrenceTrace(n, k, ask)),
    },
    {
      number: '4',
      words: say.powerOfTwo(two.n, two.power, two.rest, two.survivor),
      values: twoValues,
      play: played(two.rest, (turn) =>
        ring(two.n, 2n, turn, {
          markings: turn === two.rest ? star(two.survivor) : [],
          sentence:
            say.left(two.n - turn) + (turn === two.rest ? ` ${say.saysOne(two.survivor)}` : ''),
        }),
      ),
    },
    {
      number: '5',
      words: say.binary(two.rest),
      values: twoValues,
      play: rotatedBits(two, say.leadingOne),
    },
    {
      number: '6',
      words: say.wholeLap(lapK, taken),
      values: lapValues,
      play: played(1n, (turn) =>
        ring(lapN, lapK, turn * taken, { isStill: true, sentence: say.left(lapN - turn * taken) }),
      ),
    },
    {
      number: '7',
      words: say.fewLaps(lapK, BigInt(laps.length), BigInt(lapsOf(hugeN, lapK, ask).length)),
      values: lapValues,
      play: lapPlay(laps, chart, [], language),
    },
    {
      number: '7.1',
      words: say.jumps,
      values: asValues({ n: jumpN, k: jumpK }),
      ...growing(jumpK, 'fast', fastTrace(jumpN, jumpK, ask)),
    },
  ];
}
