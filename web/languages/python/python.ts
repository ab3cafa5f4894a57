import { checkSolution } from '../../judge/check-solution.js';
import type { Judge, Report, Run } from '../../judge/judge.js';
import type { Ending, Reply, Request } from './messages.js';

export interface Progress {
  stage: 'loading' | 'testing' | 'searching';
  share: number;
}

/** Python in a worker, which starts when it is needed and is ended to stop a program. */
export class Python {
  isChecking = false;
  private worker: Worker | undefined;
  private ready: Promise<unknown> | undefined;
  private waiting: { resolve(reply: Reply): void; reject(error: Error): void } | undefined;

  constructor(private readonly progress: (progress: Progress) => void) {}

  /** Whatever is under way is rejected. */
  end(reason = 'stopped'): void {
    this.worker?.terminate();
    this.waiting?.reject(new Error(reason));
    this.worker = this.ready = this.waiting = undefined;
  }

  async prepare(): Promise<void> {
    this.ready ??= this.start();
    await this.ready;
  }

  async check(judge: Judge, code: string, seconds: number): Promise<Report> {
    const { maxOutputBytes } = judge;
    const runner = {
      prepare: (): Promise<void> => this.prepare(),
      run: (input: string, limit: number): Promise<Run> =>
        this.run({ code, input, maxOutputBytes }, limit),
    };
    this.isChecking = true;
    try {
      return await checkSolution(judge, runner, seconds, (share) =>
        this.progress({ stage: share < 1 ? 'testing' : 'searching', share }),
      );
    } finally {
      this.isChecking = false;
    }
  }

  private start(): Promise<Reply> {
    const address = new URL(/* @vite-ignore */ './worker.js', import.meta.url);
    const worker = new Worker(address, { type: 'module' });
    worker.onerror = (): void => this.end('the worker failed');
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if ('loaded' in data) this.progress({ stage: 'loading', share: data.loaded });
      else if ('failure' in data) this.end(data.failure);
      else this.waiting?.resolve(data);
    };
    this.worker = worker;
    return this.nextReply();
  }

  private nextReply(): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting = { resolve, reject };
    });
  }

  private async run(request: Request, seconds: number): Promise<Run & Ending> {
    if (!this.worker) throw new Error('stopped');
    const reply = this.nextReply();
    const timeUp: Ending = { output: '', verdict: 'time', isFatal: true };
    const timer = setTimeout(() => this.waiting?.resolve(timeUp), seconds * 1000);
    this.worker.postMessage(request);
    try {
      const ending = (await reply) as Ending;
      if (ending.isFatal) this.end();
      return { input: request.input, error: '', ...ending };
    } finally {
      clearTimeout(timer);
    }
  }
}
