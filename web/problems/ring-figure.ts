// From the core's frame of a ring to its picture and its description.
import type { Look } from '../canvas/items.js';
import { largeRing } from '../canvas/large-ring.js';
import type { Badging, Mark, RingPicture } from '../canvas/ring.js';
import { maxRoomyItems, smallRing } from '../canvas/small-ring.js';
import type { Frame, Item } from '../engine/engine.js';
import { grouped, type Language } from '../i18n/language.js';
import type { Ask } from '../tasks/tasks.js';
import type { Figure } from './problem.js';
import { ringLegend } from './ring-legend.js';
import { ringWords } from './ring-words.js';

/** A badge, what it means and which items wear it. */
export interface Marking extends Badging {
  text: string;
  items: (bigint | undefined)[];
}

/** Remarks beside the items of a small ring. */
export interface Notes {
  /** What they are, and how one looks in the legend. */
  text: string;
  icon: string;
  of: NonNullable<RingPicture['noteOf']>;
}

export interface RingStory extends Pick<RingPicture, 'closed' | 'isStill' | 'nameOf'> {
  look: Look;
  n: bigint;
  first: bigint;
  k: bigint;
  turn: bigint;
  /** What to call an item before and after its turn. */
  states: { waiting: string; done: string };
  markings: Marking[];
  sentence: string;
  /** Whether this turn's item is a survivor, who stays. */
  currentStays?: boolean;
  /** In place of each item's turn, which is written where there is room. */
  notes?: Notes | 'none';
}

function notesOf({ notes, n }: RingStory, frame: Frame, language: Language): Notes | undefined {
  if (notes) return notes === 'none' ? undefined : notes;
  if (n > maxRoomyItems || frame.path.length === 0) return undefined;
  const of: Notes['of'] = (item, { path }) => {
    const turn = path.findIndex(({ number }) => number === item) + 1;
    return turn > 0 ? `#${turn}` : '';
  };
  return { text: ringWords[language].turn, icon: '#1', of };
}

function factsOf(story: RingStory, frame: Frame, language: Language): string[] {
  const { n, states, markings, nameOf = grouped } = story;
  const turn = story.turn - (story.currentStays ? 1n : 0n);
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
    `${states.done}: ${grouped(turn)} / ${grouped(n)}`,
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
  const { n, first, markings, currentStays } = story;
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
  const notes = notesOf(story, frame, language);
  const picture = { ...story, frame, marks, isStill, noteOf: notes?.of };
  const hasMagnifier = frame.items.length < n;
  return {
    scene: (hasMagnifier ? largeRing : smallRing)(picture),
    legend: ringLegend({ ...picture, notes }, language),
    sentence: story.sentence,
    facts: factsOf(story, frame, language),
    hasMagnifier,
    current: played.path.at(-1)?.number,
  };
}
