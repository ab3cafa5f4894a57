// From the core's frame of a ring to its picture, its legend and its description.
import { badgeShapes, itemShapes, type Look } from '../canvas/items.js';
import { largeRing } from '../canvas/large-ring.js';
import { box } from '../canvas/paths.js';
import type { Badging, Mark, RingPicture } from '../canvas/ring.js';
import { smallRing } from '../canvas/small-ring.js';
import type { Frame, Item } from '../engine/engine.js';
import { grouped, type Language } from '../i18n/language.js';
import type { Ask } from '../tasks/tasks.js';
import type { Figure, LegendEntry } from './problem.js';
import { ringWords } from './ring-words.js';

/** A badge, what it means and which items wear it. */
export interface Marking extends Badging {
  text: string;
  items: (bigint | undefined)[];
}

export interface RingStory extends Pick<RingPicture, 'closed' | 'currentStays'> {
  look: Look;
  n: bigint;
  first: bigint;
  k: bigint;
  turn: bigint;
  /** What to call an item before and after its turn. */
  states: { waiting: string; done: string };
  markings: Marking[];
  sentence: string;
}

/** A larger ring has no room to write each item's turn. */
const maxOrderedItems = 40n;
const iconCentre = { x: 12, y: 12 };

function legendOf(story: RingStory, frame: Frame, language: Language): LegendEntry[] {
  const { look, states, markings } = story;
  const band = (height: number): string => box({ x: 4, y: 19 - height }, 16, height);
  const shading: LegendEntry = {
    icon: [
      { path: band(14), fill: 'surface', stroke: 'muted' },
      { path: band(8), fill: look.goes ? 'muted' : 'accent' },
    ],
    text: ringWords[language].shading(frame.arcs.length),
  };
  const order: LegendEntry = {
    icon: [{ text: '#', at: iconCentre, size: 13, colour: 'text' }],
    text: ringWords[language].turn,
  };
  return [
    { icon: itemShapes(look, iconCentre, 7, { done: false }), text: states.waiting },
    { icon: itemShapes(look, iconCentre, 7, { done: true }), text: states.done },
    ...markings.map((one) => ({ icon: badgeShapes(one, iconCentre, 7), text: one.text })),
    ...(frame.arcs.length > 0 ? [shading] : []),
    ...(story.n <= maxOrderedItems && story.turn > 0n ? [order] : []),
  ];
}

function factsOf(story: RingStory, frame: Frame, language: Language): string[] {
  const { n, turn, states, markings } = story;
  const say = ringWords[language];
  const list = (items: Item[]): string => items.map(({ number }) => grouped(number)).join(', ');
  const describe = ({ number, done }: Item): string =>
    [
      grouped(number),
      ...(frame.detailed ? [done ? states.done : states.waiting] : []),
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
  const items = frame.items.map((item) => ({ ...item, count: 0n, done: item.number !== survivor }));
  return { ...frame, items, sweep: 0, count: { ...frame.count, laps: 0n } };
}

export function ringFigure(story: RingStory, played: Frame, ask: Ask, language: Language): Figure {
  const frame = story.currentStays ? withSurvivor(played) : played;
  const { n, first, k, markings } = story;
  const say = ringWords[language];
  const placeOf = (number: bigint): number | undefined =>
    frame.items.find((item) => item.number === number)?.at ??
    ask('ringPlace', n, first, number).value;
  const marks = markings.flatMap(({ items, ...badge }) =>
    items.flatMap((number): Mark[] => {
      const at = number === undefined ? undefined : placeOf(number);
      return number === undefined || at === undefined ? [] : [{ ...badge, number, at }];
    }),
  );
  const { laps, rest } = frame.count;
  const countLabel =
    laps > 0n
      ? [k < 10n ** 6n ? `k = ${grouped(k)}:` : 'k:', say.laps(laps), say.rest(rest)]
      : [`k = ${grouped(k)}`];
  const picture = { ...story, frame, marks, countLabel };
  return {
    scene: (frame.items.length < n ? largeRing : smallRing)(picture),
    legend: legendOf(story, frame, language),
    sentence: story.sentence,
    facts: factsOf(story, frame, language),
    hasMagnifier: frame.items.length < n,
    current: frame.path.at(-1)?.number,
  };
}
