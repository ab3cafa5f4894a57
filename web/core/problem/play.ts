// An input as a run of turns, each with a picture.
import type { Scene, Shape } from '../canvas/scene.js';
import type { Ask } from '../queries/queries.js';
import type { Query } from '../queries/query.js';
import type { Values } from './values.js';

export interface LegendEntry {
  /** Drawn about the point (12, 12). */
  icon: Shape[];
  text: string;
}

/** One turn, as a picture and in words. */
export interface Figure {
  scene: Scene;
  legend: LegendEntry[];
  sentence: string;
  /** What else the picture shows, for those who cannot see it. */
  facts: string[];
  /** The item handled on this turn. */
  current?: bigint | undefined;
  hasMagnifier?: boolean;
  /** What the picture still waits for. */
  pending?: Query | undefined;
  note?: string | undefined;
}

export interface Viewpoint {
  turn: bigint;
  /** The item under the magnifier, if not the current one. */
  place?: bigint | undefined;
  /**
   * 'future' leaves out whatever tells what happens after this turn. 'answer' also leaves out
   * whatever says that the play is decided, and keeps the answer from shaping it.
   */
  hides?: 'future' | 'answer' | undefined;
  /** Whether a reply ends on this turn. Only here may its caption say how it compares with the answer. */
  isGuessed?: boolean;
  /** Whether the turn was chosen in a table of laps, which then stays. */
  isOnLap?: boolean;
  /** Whether a pupil will count on it, on paper. It then has no count of its own. */
  isForPencil?: boolean;
}

export type Blank = Pick<Figure, 'scene' | 'legend'>;

/** An input played turn by turn. */
export interface Play {
  /** Unknown while the answer that it depends on is. */
  lastTurn: bigint | undefined;
  /** Where the play ends while the answer is hidden. It can be drawn, and says nothing of the answer. */
  horizon?: bigint;
  /** The items' numbers, if there are numbered items. */
  ring?: { first: bigint; n: bigint };
  figure(viewpoint: Viewpoint): Figure | undefined;
  /** Where there is no ring: something to count on with a pencil, if the input is small enough. */
  blank?(): Blank | undefined;
  /** The reply that a click stands for, if that is not the item itself. */
  guessAt?(item: bigint): bigint | undefined;
  /** What a click on an item or a minute changes in the input. */
  pick?(item: bigint, ask: Ask): Values | undefined;
}
