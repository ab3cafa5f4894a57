// An entry for each kind of thing that a ring shows once its turn is over, and for nothing else.
import { badgeShapes, beadShape, itemShapes } from '../../canvas/items.js';
import { arrow, box, line } from '../../canvas/paths.js';
import { type Badging, momentOf, type RingPicture } from '../../canvas/ring.js';
import type { Shape } from '../../canvas/scene.js';
import { grouped, type Language } from '../../i18n/language.js';
import { iconCentre, iconEnds, legendOf, lineIcon } from '../legend.js';
import type { LegendEntry } from '../play.js';
import { ringWords } from './words.js';

interface Described extends RingPicture {
  n: bigint;
  states: { waiting: string; done: string };
  markings: (Badging & { text: string })[];
}

const spokeIcon: Shape[] = [
  { path: line(iconCentre, iconEnds[1]), stroke: 'accent', width: 2.5, round: true },
];

const placeIcon: Shape[] = [{ path: box({ x: 2, y: 6 }, 20, 12), stroke: 'text', width: 1.5 }];

export function ringLegend(ring: Described, language: Language): LegendEntry[] {
  const { look, frame, n, turn, states, markings, marks, departures, isForPencil } = ring;
  const say = ringWords[language];
  const moment = momentOf(ring, 1);
  const isLarge = frame.items.length < n;
  const hasSpokes = departures.length > 0;
  const isCounting = !!moment.current && frame.sweep !== 0;
  const item = (done: boolean | undefined, x = iconCentre.x): Shape[] =>
    itemShapes(look, { ...iconCentre, x }, 6.5, { done, isPale: isForPencil });
  const isPlain = ({ number }: { number: bigint }): boolean =>
    !marks.some((mark) => mark.number === number);
  const has = (done: boolean | undefined): boolean =>
    frame.items.some((one) => moment.isDone(one) === done && isPlain(one));
  return legendOf(
    [has(false) || (isLarge && frame.detailed && n - turn > 1n), item(false), states.waiting],
    [has(true) && !hasSpokes, item(true), states.done],
    [has(undefined), item(undefined), say.unknown],
    ...markings.map((one): [boolean, Shape[], string] => [
      marks.some(({ icon }) => icon === one.icon) || (isLarge && !!one.sectors?.includes('1')),
      badgeShapes(one, iconCentre, 7),
      one.text,
    ]),
    [
      isCounting || (hasSpokes && turn > 0n),
      [...lineIcon('count', 2), ...(isCounting ? [beadShape(iconCentre, 4)] : [])],
      say.count,
    ],
    [isLarge && ring.place !== undefined, placeIcon, say.typedPlace(grouped(ring.place ?? 0))],
    [hasSpokes && turn > 0n, [...spokeIcon, ...item(true, 7.5)], say.spoke(states.done)],
    [!!ring.closed && frame.path.length > 1, arrow(...iconEnds, 'good', 3), say.closing],
  );
}
