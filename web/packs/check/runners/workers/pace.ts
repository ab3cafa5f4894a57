import { doReferenceWork, referenceSeconds } from '../speed.js';

const sampleEveryMilliseconds = 10;
/** A longer gap between two looks may be a sleeping computer. The page stops a run that stays silent. */
const longestGapMilliseconds = 1000;
const samplesPerSignOfLife = 10;
/** So that an engine which suits the reference work unusually well takes little from a program. */
const leastSlowness = 0.7;

/**
 * A clock for one run that tells the reference machine's time. A browser gives no processor time, so
 * known work is done in between the program's, and slows down as the program does.
 */
export class Pace {
  private lastLook = performance.now();
  private programMilliseconds = 0;
  private sampleMilliseconds = 0;
  private samples = 0;

  constructor(private readonly showLife: () => void) {}

  /** Returns the seconds that the run has taken. Call it often. */
  look(): number {
    const now = performance.now();
    const gap = now - this.lastLook;
    if (gap >= sampleEveryMilliseconds) {
      const counted = Math.min(gap, longestGapMilliseconds);
      this.programMilliseconds += counted;
      for (let due = counted / sampleEveryMilliseconds; due >= 1; due--) this.sample();
      this.lastLook = performance.now();
      this.sampleMilliseconds += this.lastLook - now;
    }
    const slowness = this.sampleMilliseconds / 1000 / (this.samples * referenceSeconds) || 0;
    return this.programMilliseconds / 1000 / Math.max(slowness, leastSlowness);
  }

  private sample(): void {
    doReferenceWork();
    if (++this.samples % samplesPerSignOfLife === 0) this.showLife();
  }
}
