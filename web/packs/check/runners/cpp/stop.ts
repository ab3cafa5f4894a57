import type { Ending } from '../../judging/runner.js';

/** Thrown through a program, which cannot catch it, to end its run in this way. */
export class Stop {
  /** `badEnd` is the exit status or the signal. */
  constructor(
    readonly ending: Pick<Ending, 'verdict' | 'doubt'>,
    readonly badEnd = '',
  ) {}
}
