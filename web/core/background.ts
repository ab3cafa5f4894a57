import { type Job, type JobMessage, runJob } from './job.js';
import JobWorker from './worker.ts?worker&inline';

/**
 * A browser takes up to two seconds to stop a busy worker, so none is started between two quick
 * keystrokes. The pause also lets the page paint before a job that has to run on its own thread.
 */
const millisecondsBeforeStart = 120;

/**
 * Runs a job in a worker of its own and returns the function that cancels it. Ending the worker
 * is what stops the computation and what gives its memory back. Nothing is reported after that.
 */
export function runInBackground(job: Job, onMessage: (message: JobMessage) => void): () => void {
  let worker: Worker | undefined;
  let isOver = false;

  function end(): void {
    isOver = true;
    worker?.terminate();
  }

  function report(message: JobMessage): void {
    if (isOver) return;
    if (!('progress' in message)) end();
    onMessage(message);
  }

  // A site's Content-Security-Policy may forbid the worker.
  function runHere(): void {
    worker?.terminate();
    if (!isOver) void runJob(job, report);
  }

  function start(): void {
    try {
      worker = new JobWorker();
      worker.onmessage = (event: MessageEvent<JobMessage>) => report(event.data);
      worker.onerror = (event) => {
        event.preventDefault();
        runHere();
      };
      worker.postMessage(job);
    } catch {
      runHere();
    }
  }

  setTimeout(() => isOver || start(), millisecondsBeforeStart);
  return end;
}
