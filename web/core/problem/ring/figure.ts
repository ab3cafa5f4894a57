// From the core's frame of a ring to its picture and its description.
import type { Look } from '../../canvas/items.js';
import { largeRing } from '../../canvas/large-ring.js';
import type { Badging, Mark, RingPicture } from '../../canvas/ring.js';
import { smallRing } from '../../canvas/small-ring.js';
import type { Course, Frame, Item } from '../../engine/engine.js';
import { grouped, type Language } from '../../i18n/language.js';
import type { Ask } from '../../queries/queries.js';
import type { Figure } from '../play.js';
import { ringLegend } from './legend.js';
import { ringWords } from './words.js';

export type Game = [...Course, firstGoesFirst: boolean];

/** A badge, what it means and which items wear it. */
export interface Marking extends Badging {
  text: string;
  items: (bigint | undefined)[];
}

export interface RingStory
  extends Pick<
    RingPicture,
    'result' | 'closed' | 'isStill' | 'isLast' | 'isForPencil' | 'nameOf' | 'place'
  > {
  look: Look;
  n: bigint;
  first: bigint;
  /** How many items are done. */
  turn: bigint;
  /** What to call an item before and after its turn, and the share of those that are done. */
  states: { waiting: string; done: string; share: string };
  markings: Marking[];
  sentence: string;
  /** Whether this turn's item is a survivor, who stays. */
  currentStays?: boolean;
  /** Where items are counted out. */
  game?: Game;
  /** In place of the share that is done. */
  tally?: string;
}

/** Only all of them are 100%, and only none are 0%. */
function percentOf(part: bigint, whole: bigint): string {
  const percent = (200n * part + whole) / (2n * whole);
  if ((100n * part) % whole === 0n) return `${percent}%`;
  return percent === 0n ? '< 1%' : percent === 100n ? '> 99%' : `≈ ${percent}%`;
}

function factsOf(story: RingStory, frame: Frame, language: Language): string[] {
  const { n, turn, states, markings, nameOf = grouped } = story;
  const say = ringWords[language];
  const list = (items: Item[]): string => items.map(({ number }) => nameOf(number)).join(', ');
  const current = frame.path.at(-1)?.number;
  const describe = ({ number, done }: Item): string =>
    [
      nameOf(number),
      frame.detailed
        ? done
          ? states.done
          : states.waiting
        : number === current
          ? states.done
          : say.unknown,
      ...markings.filter(({ items }) => items.includes(number)).map(({ text }) => text),
    ].join(' — ');
  const percents = frame.arcs.map((share) => Math.round(100 * share));
  return [
    `${states.share}: ${grouped(turn)} / ${grouped(n)}`,
    ...markings.map(({ text }) => text),
    frame.items.length < n ? '' : turn > 0n && say.order(list(frame.path)),
    percents.length > 0 && say.shares(Math.min(...percents), Math.max(...percents)),
    (frame.items.length < n ? say.magnified : say.items)(frame.items.map(describe).join('; ')),
  ].filter((fact): fact is string => Boolean(fact));
}

/** The core lets the last one leave too, but nobody counts out a survivor. */
function withSurvivor(frame: Frame): Frame {
  const survivor = frame.path.at(-1)?.number;
  const items = frame.items.map((item) => ({ ...item, done: item.number !== survivor }));
  return { ...frame, items, path: frame.path.slice(0, -1) };
}

function withoutCount(frame: Frame): Frame {
  const items = frame.items.map((item) => ({ ...item, count: 0n }));
  return { ...frame, items, sweep: 0, count: { ...frame.count, laps: 0n } };
}

export function ringFigure(story: RingStory, played: Frame, ask: Ask, language: Language): Figure {
  const { n, first, game, states, markings, currentStays } = story;
  const turn = story.turn - (currentStays ? 1n : 0n);
  const isStill = (story.isStill || currentStays) ?? false;
  const state = currentStays ? withSurvivor(played) : played;
  const frame = isStill ? withoutCount(state) : state;
  const placeOf = (number: bigint): number | undefined =>
    frame.items.find((item) => item.number === number)?.at ??
    ask('ringPlace', n, first, number).value;
  const marks = markings.flatMap(({ items, ...badge }) =>
    items.flatMap((number): Mark[] => {
      const at = number === undefined ? undefined : placeOf(number);
      return number === undefined || at === undefined ? [] : [{ ...badge, number, at }];
    }),
  );
  const departures = (game && !story.isForPencil && ask('countingDepartures', ...game).value) || [];
  const tally = story.tally ?? `${states.share}: ${percentOf(turn, n)}`;
  const picture = { ...story, turn, tally, frame, marks, departures, isStill };
  const hasMagnifier = frame.items.length < n;
  return {
    scene: (hasMagnifier ? largeRing : smallRing)(picture),
    legend: ringLegend(picture, language),
    sentence: story.sentence,
    facts: factsOf(picture, frame, language),
    hasMagnifier,
    current: played.path.at(-1)?.number,
  };
}
