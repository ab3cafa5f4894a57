// An entry for each kind of thing that a ring shows once its turn is over, and for nothing else.
import { badgeShapes, beadShapes, currentShape, itemShapes } from '../canvas/items.js';
import { leastSplit } from '../canvas/magnifier.js';
import { arc, arrow, box } from '../canvas/paths.js';
import { type Badging, momentOf, type RingPicture } from '../canvas/ring.js';
import type { Shape } from '../canvas/scene.js';
import { maxRoomyItems } from '../canvas/small-ring.js';
import { grouped, type Language } from '../i18n/language.js';
import { iconCentre, iconEnds, legendOf, lineIcon, textIcon } from './legend.js';
import type { LegendEntry } from './problem.js';
import { ringWords } from './ring-words.js';

interface Described extends RingPicture {
  n: bigint;
  k: bigint;
  states: { waiting: string; done: string };
  markings: (Badging & { text: string })[];
  notes: { text: string; icon: string } | undefined;
}

export function ringLegend(ring: Described, language: Language): LegendEntry[] {
  const { look, frame, n, k, states, markings, marks, notes } = ring;
  const say = ringWords[language];
  const moment = momentOf(ring, 1);
  const isLarge = frame.items.length < n;
  const isCrowded = !isLarge && n > maxRoomyItems;
  const state = (done: boolean | undefined, text: string): [boolean, Shape[], string] => [
    frame.items.some((item) => moment.isDone(item) === done),
    itemShapes(look, { x: 13, y: 14 }, 6.5, { done, isCrowded }),
    text,
  ];
  const band = (height: number): string => box({ x: 4, y: 19 - height }, 16, height);
  const shading: Shape[] = [
    { path: band(14), fill: 'surface', stroke: 'muted' },
    { path: band(8), fill: look.goes ? 'muted' : 'accent' },
  ];
  const hasBeads = frame.items.some(moment.isCounted);
  const count = [
    ...arrow(...iconEnds, 'muted', 1.5),
    ...(hasBeads ? beadShapes('1', { x: 7.5, y: 12 }, 6.5) : []),
  ];
  const laps: Shape = { path: arc(iconCentre, 8), stroke: 'muted', dashed: true };
  return legendOf(
    state(false, states.waiting),
    state(true, states.done),
    state(undefined, say.unknown),
    ...markings.map((one): [boolean, Shape[], string] => [
      marks.some(({ icon }) => icon === one.icon) || (isLarge && !!one.sectors?.includes('1')),
      badgeShapes(one, iconCentre, 7),
      one.text,
    ]),
    [!!moment.current, [currentShape(iconCentre, 5)], say.current],
    [frame.sweep > 0, count, say.count(grouped(k))],
    [frame.sweep > 0 && frame.count.laps > 0n, [laps], say.laps(frame.count.laps)],
    [!look.goes && frame.path.length > 1, lineIcon('accent', 1.6), say.moves],
    [!!ring.closed && frame.path.length > 1, arrow(...iconEnds, 'good', 3), say.closing],
    [!!notes, textIcon(notes?.icon ?? ''), notes?.text ?? ''],
    [frame.arcs.some((share) => share > 0), shading, say.shading(frame.arcs.length)],
    [isLarge && frame.items.some(({ number }) => number >= leastSplit), textIcon('••'), say.digits],
  );
}
