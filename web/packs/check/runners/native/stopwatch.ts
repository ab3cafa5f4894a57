import { slowness } from '../speed.js';
import type { Usage } from './usage.js';

/** A longer gap between two looks may be a sleeping computer. */
const longestGapSeconds = 0.5;

function ownCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/**
 * A program's time: what it computes, and what it sleeps. Its wait for a processor is not counted,
 * and a processor that is slower than the reference machine's gives it that much longer.
 */
export class Stopwatch {
  private lastLook = performance.now();
  private clockSeconds = 0;
  private cpuSeconds = 0;
  private idleSeconds = 0;
  private slowness: number | undefined;

  constructor(private readonly limit: number) {}

  /** Whether processor time alone makes up most of the limit. */
  get hasComputed(): boolean {
    return this.cpuSeconds > this.limit / 2;
  }

  /** Without a usage, there is only the clock to go by. */
  isOver(usage: Usage | undefined): boolean {
    const gap = Math.min((performance.now() - this.lastLook) / 1000, longestGapSeconds);
    this.lastLook = performance.now();
    this.clockSeconds += gap;
    if (usage && !usage.isAwake && usage.cpuSeconds <= this.cpuSeconds) this.idleSeconds += gap;
    this.cpuSeconds = Math.max(this.cpuSeconds, usage?.cpuSeconds ?? 0);
    // Threads that run side by side, as Java's own do, take no more than the clock shows.
    const working = Math.min(
      usage ? this.cpuSeconds : Infinity,
      this.clockSeconds - this.idleSeconds,
    );
    if (working + this.idleSeconds <= this.limit) return false;
    this.slowness ??= Math.max(1, usage ? slowness(ownCpuSeconds) : slowness());
    return working / this.slowness + this.idleSeconds > this.limit;
  }
}
