// Why a large game ends as it does: the laps of the item that decides it.
import { type Badge, badgeShapes } from '../../canvas/items.js';
import { lapTable } from '../../canvas/lap-table.js';
import { neighbourShapes } from '../../canvas/neighbours.js';
import type { FollowedLap } from '../../engine/engine.js';
import { grouped, type Language } from '../../i18n/language.js';
import { iconCentre, legendOf } from '../legend.js';
import type { Figure, Viewpoint } from '../play.js';
import { ringWords } from './words.js';

/** The turn that decides the answer, and what to say of its item. */
export interface Decider extends Badge {
  turn: bigint;
  /** Whether the item is a survivor. */
  stays: boolean;
  text: string;
  /** The heading over its places. */
  column: string;
  /** How the answer follows, in two lines. */
  conclusion(last: FollowedLap, first: FollowedLap): string[];
}

export function lapsFigure(
  followed: FollowedLap[],
  decider: Decider,
  { turn, isOnLap }: Viewpoint,
  language: Language,
): Partial<Figure> | undefined {
  const say = ringWords[language];
  const [first, last] = [followed[0], followed.at(-1)];
  // What happens on the first lap can be seen on the ring itself.
  if (!first || !last || first === last) return undefined;
  const laps = followed.map((lap) => ({
    ...lap,
    name: lap === last && decider.stays ? say.end : grouped(lap.number),
    turn: first.left - lap.left + 1n,
  }));
  const heading = [
    say.byLaps(grouped(first.k), last.number - (decider.stays ? 1n : 0n)),
    say.runsOn,
  ];
  const conclusion = decider.conclusion(last, first);
  const told = ({ name, left, place, taken }: (typeof laps)[number]): string =>
    `${say.lap} ${name}: ${say.left} ${grouped(left)}, ` +
    `${decider.column} ${grouped(place)}, ${say.go} ${grouped(taken)}`;
  return {
    scene: lapTable({
      laps,
      turn: isOnLap ? turn : undefined,
      badge: decider,
      stays: decider.stays,
      heading,
      columns: [say.lap, say.left, decider.column, say.neighbours],
      changes: [`− ${say.go}`, `− ${say.goAhead}`],
      conclusion,
    }),
    legend: legendOf(
      [true, badgeShapes(decider, iconCentre, 7), decider.text],
      [true, neighbourShapes(false, iconCentre, 5), say.stay],
      [true, neighbourShapes(true, iconCentre, 5), say.go],
    ),
    facts: [heading.join(' '), ...laps.map(told), conclusion.join(' ')],
  };
}
