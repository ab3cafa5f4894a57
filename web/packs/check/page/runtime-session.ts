import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { EditorId } from '../../../core/keys/keys.js';
import type { OutputLimit, Runner } from '../judging/runner.js';
import type { Machine } from '../runners/workers/machine.js';
import {
  agreeToDownload,
  filesOf,
  importTools,
  mayDownload,
  runtimes,
} from '../runtimes/loading.js';
import { hasFolder, isPacked } from '../runtimes/site-files.js';
import type { Tools } from '../runtimes/tools.js';

export interface Progress {
  activity: 'loading' | 'compiling' | 'running' | 'testing' | 'searching' | 'locating';
  share?: number;
}

interface SessionListener {
  /** The runtime's tools have come, so its editor can be opened. */
  opened(tools: Tools): void;
  /** The runtime has proved missing, has failed, or is being tried again. */
  troubleChanged(): void;
}

/** One workbench's use of a runtime: loading it, the pupil's consent to that, and one job at a time. */
export class RuntimeSession implements ReactiveController {
  trouble: 'failed' | 'missing' | undefined;
  /** What waits until the pupil agrees to the download. */
  private waiting: (() => void) | undefined;
  private activity: Progress | undefined;
  /** The share of the runtime's files that has arrived, while they do. */
  private loaded: number | undefined;
  private machine: Machine | undefined;
  /** The work under way. Starting more aborts it. */
  private job = new AbortController();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly editorId: EditorId,
    private readonly listener: SessionListener,
  ) {
    host.addController(this);
  }

  get progress(): Progress | undefined {
    const { activity, loaded } = this;
    return activity && loaded !== undefined ? { activity: 'loading', share: loaded } : activity;
  }

  get isAsking(): boolean {
    return this.waiting !== undefined;
  }

  hostConnected(): void {
    if (hasFolder(this.editorId) && !this.machine) this.open();
  }

  hostDisconnected(): void {
    this.stop();
    this.machine?.end();
  }

  /** Loads the tools. If they are there already, it tries the runtime itself again. */
  open(): void {
    void this.perform('loading', async (signal) => {
      if (this.machine) return this.machine.ready(signal);
      const tools = await importTools(this.editorId);
      signal.throwIfAborted();
      if (!tools) return this.setTrouble('missing');
      const loading = (share: number | undefined): void => {
        this.loaded = share;
        this.host.requestUpdate();
      };
      // A single file has no folder to start a worker from.
      this.machine = tools.openMachine(
        loading,
        isPacked(this.editorId) ? filesOf(this.editorId) : undefined,
      );
      this.listener.opened(tools);
    });
  }

  /** Does it at once if the pupil has agreed to the download, and otherwise after `agree`. */
  whenAgreed(action: () => void): void {
    this.waiting = mayDownload(this.editorId) ? undefined : action;
    this.host.requestUpdate();
    if (!this.waiting) action();
  }

  agree(): void {
    agreeToDownload(this.editorId);
    if (this.waiting) this.whenAgreed(this.waiting);
  }

  runProgram(
    code: string,
    outputLimit: OutputLimit,
    work: (runner: Runner) => Promise<void>,
  ): void {
    const { machine } = this;
    if (!machine) return;
    void this.perform(runtimes[this.editorId].firstActivity, (signal) =>
      work(machine.runnerOf(code, outputLimit, signal)),
    );
  }

  show(activity: Progress | undefined): void {
    this.activity = activity;
    this.host.requestUpdate();
  }

  stop(): void {
    this.job.abort();
    this.machine?.endIfBusy();
    this.waiting = undefined;
    this.show(undefined);
  }

  private setTrouble(trouble: RuntimeSession['trouble']): void {
    if (trouble === this.trouble) return;
    this.trouble = trouble;
    this.listener.troubleChanged();
  }

  private async perform(
    activity: Progress['activity'],
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    this.setTrouble(undefined);
    this.show({ activity });
    try {
      await work(signal);
    } catch {
      if (!signal.aborted) this.setTrouble('failed');
    }
    if (!signal.aborted) this.show(undefined);
  }
}
