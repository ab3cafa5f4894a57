import { type Job, runJob } from './job.js';

/** The worker's side of background.ts. */
export function serveJobs(): void {
  addEventListener('message', (event: MessageEvent<Job>) =>
    runJob(event.data, (message) => postMessage(message)),
  );
  // Some browsers will not pass a compiled module to a worker. An error sends the job elsewhere.
  addEventListener('messageerror', () => reportError(new Error('The job could not be received.')));
}
