import { slowness } from '../speed.js';
import type { Launch, Thread } from './launch.js';

/** Gets the share of a runtime's files that has arrived, and then nothing. */
export type Loading = (share: number | undefined) => void;

/** Silence is counted in these, and not by the clock, which runs on while a computer sleeps. */
const beatSeconds = 0.1;

/** A worker that starts when it is needed, takes one request at a time, and is ended if it falls silent. */
export class RuntimeWorker<Request> {
  private worker: Thread | undefined;
  /** The answer to the last request. */
  private idle: Promise<unknown> = Promise.resolve();
  private waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;
  /** Set during a request that has a time limit. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private silentSeconds = 0;

  constructor(
    private readonly launch: Launch,
    private readonly loading: Loading = () => {},
  ) {}

  /** Whatever is under way is rejected. */
  end(reason = 'stopped'): void {
    this.worker?.end();
    this.waiting?.reject(new Error(reason));
    this.worker = undefined;
    this.finish(undefined);
  }

  endIfBusy(): void {
    if (this.waiting) this.end();
  }

  /** Gives a request that has a time limit this much longer, and no more. */
  hurry(seconds: number): void {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.giveUp(), seconds * 1000);
  }

  /** Waits until it can take a request. */
  async ready(signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await this.idle;
    signal.throwIfAborted();
    if (this.worker) return;
    this.start();
    await this.nextAnswer();
    signal.throwIfAborted();
  }

  /** After `ready`. The answer is undefined if the worker is silent for `seconds` of the reference machine. */
  ask<Answer>(request: Request, seconds?: number): Promise<Answer | undefined> {
    if (seconds) this.watch(seconds);
    this.worker?.post(request);
    return this.nextAnswer() as Promise<Answer | undefined>;
  }

  private watch(seconds: number): void {
    let allowed = seconds;
    const beat = (): void => {
      this.silentSeconds += beatSeconds;
      if (this.silentSeconds > allowed) allowed = seconds * slowness();
      if (this.silentSeconds > allowed) this.giveUp();
      else this.timer = setTimeout(beat, beatSeconds * 1000);
    };
    this.silentSeconds = 0;
    this.timer = setTimeout(beat, beatSeconds * 1000);
  }

  private giveUp(): void {
    this.finish(undefined);
    this.end();
  }

  private start(): void {
    const worker = this.launch((reply) => {
      if (worker !== this.worker) return;
      if ('loaded' in reply) this.loading(reply.loaded);
      else if ('isAlive' in reply) this.silentSeconds = 0;
      else if ('failure' in reply) this.end(reply.failure);
      else if ('answer' in reply) this.finish(reply.answer);
    });
    this.worker = worker;
    this.loading(0);
  }

  private finish(answer: unknown): void {
    clearTimeout(this.timer);
    this.waiting?.resolve(answer);
    this.waiting = this.timer = undefined;
    this.loading(undefined);
  }

  private nextAnswer(): Promise<unknown> {
    const answer = new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
    this.idle = answer.catch(() => {});
    return answer;
  }
}
