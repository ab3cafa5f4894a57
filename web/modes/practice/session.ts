import type { Failure } from '../../i18n/failure.js';
import type { Position } from '../../widgets/stage.js';

/** How a task ended. Only a right first reply earns a point. */
export interface Attempt {
  /** Missing if the solution was asked for. */
  reply?: bigint;
  isRight: boolean;
}

/** A pupil's way through the tasks of one problem and seed. */
export interface Session extends Position {
  readonly attempts: readonly Attempt[];
  /** The task on screen, to which all that follows belongs. */
  index: number;
  typed: string;
  /** Why what was typed could not be read. */
  failure: Failure | undefined;
  /** Whether the picture plays the pupil's reply, and not the right answer. */
  showsReply: boolean;
}

export const freshTask = {
  typed: '',
  failure: undefined,
  showsReply: false,
  turn: null,
  place: null,
};

export const freshSession: Session = { ...freshTask, attempts: [], index: 0 };

export function scoreOf({ attempts }: Session): number {
  return attempts.filter(({ isRight }) => isRight).length;
}
