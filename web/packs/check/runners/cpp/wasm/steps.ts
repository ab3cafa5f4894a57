// Counts a function's steps. They add up in the local `spent`, which is quick, and are taken from
// the global `fuel` before a call and when the function is left.
import type { Writer } from './bytes.js';
import { op } from './instructions.js';
import { type Code, i32, type Names, when } from './snippets.js';

/** Under g++ the library is tuned for x86, whose own instructions do `__int128` and `long double`. */
const libraryShare = 1 / 4;

export class StepCounter {
  /** Of the instructions since `spent` was last raised. */
  steps = 0;

  /** `isOwn` says whether the function is the program's, and not the precompiled library's. */
  constructor(
    private readonly to: Writer,
    private readonly names: Names,
    private readonly isOwn: boolean,
  ) {}

  count(): void {
    const steps = Math.ceil(this.steps * (this.isOwn ? 1 : libraryShare));
    if (steps > 0)
      this.to.put(this.names.get('spent'), i32(steps), [op.i32Add], this.names.set('spent'));
    this.steps = 0;
  }

  private get payment(): Code {
    const rest = [
      ...this.names.global(op.globalGet, 'fuel'),
      ...this.names.get('spent'),
      op.i32Sub,
    ];
    return [
      ...rest,
      ...this.names.global(op.globalSet, 'fuel'),
      ...i32(0),
      ...this.names.set('spent'),
    ];
  }

  settle(): void {
    this.count();
    this.to.put(this.payment);
  }

  refuel(): void {
    const isEmpty = [
      ...this.names.get('spent'),
      ...this.names.global(op.globalGet, 'fuel'),
      op.i32GtS,
    ];
    this.to.put(isEmpty, when(this.payment, this.names.hook('tick')));
  }
}
