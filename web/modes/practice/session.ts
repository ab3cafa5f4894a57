import type { Exercise } from '../../judge/exercise.js';

/** How a task ended. Only a right first reply earns a point. */
export interface Attempt {
  /** Missing if the solution was asked for. */
  reply?: bigint;
  isRight: boolean;
}

/** A pupil's way through the tasks of one problem and seed. */
export class Session {
  index = 0;
  typed = '';
  private readonly attempts: Attempt[] = [];

  constructor(
    readonly seed: bigint,
    readonly exercises: Exercise[],
  ) {}

  get attempt(): Attempt | undefined {
    return this.attempts[this.index];
  }

  get score(): number {
    return this.attempts.filter(({ isRight }) => isRight).length;
  }

  get isOver(): boolean {
    return this.attempts.length === this.exercises.length;
  }

  settle(attempt: Attempt): void {
    this.attempts[this.index] ??= attempt;
  }

  advance(): void {
    this.index++;
    this.typed = '';
  }
}
