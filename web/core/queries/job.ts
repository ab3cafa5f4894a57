import { startEngine } from '../engine/engine.js';
import { outOfMemory, refusal } from '../engine/errors.js';
import { type Call, type CallResult, failed, perform } from './calls.js';

export interface Job {
  module: WebAssembly.Module;
  call: Call;
  allowedSteps: number;
}

export type JobMessage = CallResult | { progress: number };

const millisecondsBetweenReports = 50;

/** Runs on an engine of its own, since a wasm heap never shrinks and can only be dropped whole. */
export async function runJob(job: Job, report: (message: JobMessage) => void): Promise<void> {
  let reportedAt = 0;
  function progress(share: number): void {
    if (performance.now() - reportedAt < millisecondsBetweenReports) return;
    reportedAt = performance.now();
    report({ progress: share });
  }
  try {
    const engine = await startEngine(job.module);
    report(perform(engine, job.call, { allowedSteps: job.allowedSteps, progress }));
  } catch (error) {
    const stopped = refusal('too-large', 'stopped', 'input', { text: String(error) });
    report(failed(error instanceof RangeError ? outOfMemory() : stopped));
  }
}
