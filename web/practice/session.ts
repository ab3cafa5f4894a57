import type { Exercise } from './exercise.js';

/** How a task ended. Only a right first reply earns a point. */
export interface Outcome {
  /** Missing if the solution was asked for. */
  reply?: bigint;
  isRight: boolean;
}

/** A pupil's way through the tasks of one problem and seed. */
export class Session {
  index = 0;
  typed = '';
  private readonly outcomes: Outcome[] = [];

  constructor(
    readonly seed: bigint,
    readonly exercises: Exercise[],
  ) {}

  get outcome(): Outcome | undefined {
    return this.outcomes[this.index];
  }

  get score(): number {
    return this.outcomes.filter(({ isRight }) => isRight).length;
  }

  get isOver(): boolean {
    return this.outcomes.length === this.exercises.length;
  }

  settle(outcome: Outcome): void {
    this.outcomes[this.index] ??= outcome;
  }

  advance(): void {
    this.index++;
    this.typed = '';
  }
}
