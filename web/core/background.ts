import { type Job, type JobMessage, runJob } from './job.js';
import JobWorker from './worker.ts?worker&inline';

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

  // A site's Content-Security-Policy may forbid the worker. The delay lets the page paint first.
  function runHere(): void {
    worker?.terminate();
    setTimeout(() => isOver || runJob(job, report), 50);
  }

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
  return end;
}
