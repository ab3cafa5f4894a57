import { type Job, runJob } from './job.js';

addEventListener('message', (event: MessageEvent<Job>) =>
  runJob(event.data, (m) => postMessage(m)),
);
// Some browsers will not pass a compiled module to a worker. An error sends the job elsewhere.
addEventListener('messageerror', () => reportError(new Error('The job could not be received.')));
