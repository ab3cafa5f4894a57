import type { Ending, Runner } from '../judge/runner.js';
import type { Reply, Request } from './messages.js';

/** A worker stops a program itself, unless one long call in the language's library holds it. */
const graceSeconds = 1;
/** How long a run that is no longer wanted may go on, to save loading the language again. */
const patienceSeconds = 0.3;

const timeUp: Ending = { output: '', error: '', verdict: 'time' };

/** A language in a worker, which starts when it is needed and is ended if it does not answer. */
export class WorkerRunner {
  private worker: Worker | undefined;
  /** The reply to the last request. The worker takes one at a time. */
  private idle: Promise<unknown> = Promise.resolve();
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;
  private code: string | undefined;
  /** Set during a run. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `loading` gets the share of the language's files that has arrived, and then nothing. */
  constructor(
    private readonly address: URL,
    private readonly loading: (share: number | undefined) => void,
  ) {}

  /** Whatever is under way is rejected. */
  end(reason = 'stopped'): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.waiting?.reject(new Error(reason));
    this.worker = this.waiting = this.code = this.timer = undefined;
    this.loading(undefined);
  }

  /** Runs this program until `signal` aborts. A runner made earlier must have been aborted. */
  runnerOf(code: string, maxOutputBytes: number, signal: AbortSignal): Required<Runner> {
    const prepare = async (): Promise<void> => {
      signal.throwIfAborted();
      if (this.timer) this.giveUpIn(patienceSeconds);
      await this.idle;
      signal.throwIfAborted();
      if (!this.worker) await this.start();
      signal.throwIfAborted();
      if (this.code !== code) await this.send({ code });
      signal.throwIfAborted();
    };
    const run = async (input: string, seconds: number): Promise<Ending> => {
      await prepare();
      this.giveUpIn(seconds + graceSeconds);
      const ending = (await this.send({ input, seconds, maxOutputBytes })) as Ending;
      signal.throwIfAborted();
      return ending;
    };
    return { prepare, run };
  }

  private giveUpIn(seconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.waiting?.resolve(timeUp);
      this.end();
    }, seconds * 1000);
  }

  private start(): Promise<Reply> {
    const worker = new Worker(this.address, { type: 'module' });
    worker.onerror = (): void => this.end('the worker failed');
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if ('loaded' in data) this.loading(data.loaded);
      else if ('failure' in data) this.end(data.failure);
      else this.take(data);
    };
    this.worker = worker;
    this.loading(0);
    return this.nextReply();
  }

  private take(reply: Reply): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if ('isReady' in reply) this.loading(undefined);
    this.waiting?.resolve(reply);
  }

  private send(request: Request): Promise<Reply> {
    if ('code' in request) this.code = request.code;
    this.worker?.postMessage(request);
    return this.nextReply();
  }

  private nextReply(): Promise<Reply> {
    const reply = new Promise<Reply>((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
    this.idle = reply.catch(() => {});
    return reply;
  }
}
