import { type Job, type JobMessage, runJob } from './job.js';
import { enqueue } from './queue.js';

/**
 * A browser takes up to two seconds to stop a busy worker, so none is started between two quick
 * keystrokes. The pause also lets the page paint before a job that has to run on its own thread.
 */
const millisecondsBeforeStart = 120;

/** About a second. Without a worker, the page is frozen until the job ends. */
const stepsWithoutWorker = 2e8;

let workerUrl: Promise<string> | undefined;

/** circlework.js is its own worker, so that it holds the core's loader only once. */
async function workerScript(): Promise<string> {
  if (import.meta.env.MODE === 'circlework') return classicScript.text();
  return (await import('virtual:worker.js')).default;
}

/** Says that the job was refused for want of a worker, so that the page offers no second try. */
function withLowerLimit(message: JobMessage): JobMessage {
  if (!('failure' in message) || message.failure.reason !== 'too-much-work') return message;
  const { steps = '', limit = '' } = message.failure.details;
  if (Number(steps) > Number(limit)) return message;
  const details = { steps, limit: String(stepsWithoutWorker) };
  return { failure: { ...message.failure, reason: 'no-worker', details } };
}

/**
 * Runs a job in a worker of its own and returns the function that cancels it. Ending the worker
 * is what stops the computation and what gives its memory back. Nothing is reported after that.
 */
export function runInBackground(
  job: Job,
  isUrgent: () => boolean,
  onMessage: (message: JobMessage) => void,
): () => void {
  let worker: Worker | undefined;
  let leaveQueue: (() => void) | undefined;
  let isOver = false;

  function end(): void {
    isOver = true;
    worker?.terminate();
    leaveQueue?.();
  }

  function report(message: JobMessage): void {
    if (isOver) return;
    if (!('progress' in message)) end();
    onMessage(message);
  }

  // A site's Content-Security-Policy may forbid the worker.
  function runHere(): void {
    worker?.terminate();
    if (isOver) return;
    const allowedSteps = Math.min(job.allowedSteps, stepsWithoutWorker);
    void runJob({ ...job, allowedSteps }, (message) => report(withLowerLimit(message)));
  }

  async function start(): Promise<void> {
    try {
      workerUrl ??= workerScript().then((text) =>
        URL.createObjectURL(new Blob([text], { type: 'text/javascript' })),
      );
      const url = await workerUrl;
      if (isOver) return;
      worker = new Worker(url);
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

  setTimeout(() => {
    if (!isOver) leaveQueue = enqueue({ start, isUrgent });
  }, millisecondsBeforeStart);
  return end;
}
