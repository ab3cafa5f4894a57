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
export interface Ending extends Badge {
  turn: bigint;
  /** Whether the item is a survivor. */
  stays: boolean;
  text: string;
  /** The heading over its places. */
  column: string;
  /** How the answer follows, in two lines. */
  conclusion(last: FollowedLap): string[];
}

export function lapsFigure(
  followed: FollowedLap[],
  k: bigint,
  ending: Ending,
  { turn, isOnLap }: Viewpoint,
  language: Language,
): Partial<Figure> | undefined {
  const say = ringWords[language];
  const [first, last] = [followed[0], followed.at(-1)];
  // What happens on the first lap can be seen on the ring itself.
  if (!first || !last || first === last) return undefined;
  const laps = followed.map((lap) => ({
    ...lap,
    name: lap === last && ending.stays ? say.end : grouped(lap.number),
    turn: first.left - lap.left + 1n,
  }));
  const heading = [say.byLaps(grouped(k), last.number - (ending.stays ? 1n : 0n)), say.runsOn];
  const conclusion = ending.conclusion(last);
  const told = ({ name, left, place, taken }: (typeof laps)[number]): string =>
    `${say.lap} ${name}: ${say.left} ${grouped(left)}, ` +
    `${ending.column} ${grouped(place)}, ${say.go} ${grouped(taken)}`;
  return {
    scene: lapTable({
      laps,
      k,
      turn: isOnLap ? turn : undefined,
      badge: ending,
      stays: ending.stays,
      heading,
      columns: [say.lap, say.left, ending.column, say.neighbours],
      changes: [`− ${say.go}`, `− ${say.goAhead}`],
      conclusion,
    }),
    legend: legendOf(
      [true, badgeShapes(ending, iconCentre, 7), ending.text],
      [true, neighbourShapes(false, iconCentre, 5), say.stay],
      [true, neighbourShapes(true, iconCentre, 5), say.go],
    ),
    facts: [heading.join(' '), ...laps.map(told), conclusion.join(' ')],
  };
}
