// All elements on a page share a few workers.

export interface Waiting {
  start(): void;
  /** Whether someone is using the element that waits. */
  isUrgent(): boolean;
}

const waiting: Waiting[] = [];
const running = new Set<Waiting>();

function startNext(): void {
  // Two even on one core, so that one long job holds up no other.
  const maxWorkers = Math.min(4, Math.max(2, navigator.hardwareConcurrency || 0));
  if (running.size >= maxWorkers) return;
  const next = waiting.find((one) => one.isUrgent()) ?? waiting[0];
  if (!next) return;
  waiting.splice(waiting.indexOf(next), 1);
  running.add(next);
  next.start();
}

/** Starts a job when its turn comes. Returns the function that gives up its place or its worker. */
export function enqueue(job: Waiting): () => void {
  waiting.push(job);
  startNext();
  return (): void => {
    if (waiting.includes(job)) waiting.splice(waiting.indexOf(job), 1);
    // After the others that are cancelled with it have left too.
    if (running.delete(job)) queueMicrotask(startNext);
  };
}
