// How many programs are judged side by side.
import { megabyte } from './rules.js';

/** Each has a core, and all of them at their caps fit in half the computer's memory, and in 4 GB. */
export function lanesFor(cores: number, memoryBytes: number, bytesOfLane: number): number {
  const room = Math.min(memoryBytes / 2, 4096 * megabyte);
  return Math.max(1, Math.min(cores, Math.floor(room / bytesOfLane)));
}
