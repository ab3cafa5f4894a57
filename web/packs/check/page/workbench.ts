import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import { Queries } from '../../../core/queries/queries.js';
import type { Query } from '../../../core/queries/query.js';
import type { Markup } from '../../../core/widgets/context.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { checkSolution } from '../judging/check-solution.js';
import type { Judge, Report } from '../judging/judge.js';
import type { Runner } from '../judging/runner.js';
import type { Machine } from '../runners/workers/machine.js';
import type { Editor } from '../runtimes/editor.js';
import {
  agreeToDownload,
  filesOf,
  importTools,
  mayDownload,
  runtimes,
} from '../runtimes/loading.js';
import { loadingWords } from '../runtimes/question.js';
import { hasFolder, isPacked } from '../runtimes/site-files.js';
import type { Tools } from '../runtimes/tools.js';
import { Draft } from './draft.js';
import { EarlierDrafts } from './earlier-drafts.js';
import { handInRow } from './hand-in.js';
import { holdsHiddenInput } from './hidden-input.js';
import { keep, kept } from './kept.js';
import { findingsOf, type ManualRun, runBoxes } from './run-boxes.js';
import { runOnce } from './run-once.js';
import { checkWords } from './words.js';
import { type Progress, workbenchControls } from './workbench-controls.js';

export interface WorkbenchListener {
  /** Gets each report with the code that it is for, and nothing when a check begins. */
  report(checked: { report: Report; code: string } | undefined): void;
  /** The draft is another, or the editor has opened or proved missing. */
  changed(): void;
  choose(editor: EditorId): void;
}

/** One problem's editor in one runtime, and the running and checking of what it holds. */
export class Workbench extends Panel {
  @property({ attribute: false }) judge!: Judge;
  /** False while the seed that was typed is not a number. */
  @property({ attribute: false }) canCheck = true;
  /** The lines that the current report points at. */
  @property({ attribute: false }) blamed: (number | undefined)[] = [];
  @state() private editor: Editor | undefined;
  /** The sample, until it is edited. */
  @state() private typed: string | undefined;
  @state() private lastRun: ManualRun | undefined;
  @state() private progress: Progress | undefined;
  @state() private loaded: number | undefined;
  @state() private trouble: 'failed' | 'missing' | undefined;
  /** What waits until the pupil agrees to the download. */
  @state() private waiting: (() => void) | undefined;
  /** Whether the last check has given no report. */
  private isUnscored = false;
  readonly draft: Draft;
  readonly earlier: EarlierDrafts;
  private readonly queries = new Queries(this);
  private answer: Query<string> | undefined;
  private machine: Machine | undefined;
  /** The work under way. Starting more aborts it. */
  private job = new AbortController();

  constructor(
    private readonly problem: string,
    private readonly editorId: EditorId,
    private readonly pupil: string,
    private readonly listener: WorkbenchListener,
  ) {
    super();
    this.draft = new Draft(problem, editorId, pupil);
    this.earlier = new EarlierDrafts(this.draft);
    this.typed = kept(`input ${problem} ${pupil}`);
    // Two elements on one page get no storage events from each other.
    this.addEventListener('focusin', this.takeNewerDraft);
  }

  get isOpen(): boolean {
    return this.editor !== undefined;
  }

  /** Whether the ZIP is the only way. */
  get isUnavailable(): boolean {
    return !hasFolder(this.editorId) || this.trouble !== undefined;
  }

  private get input(): string {
    return this.typed ?? this.judge.suite.inputs[0] ?? '';
  }

  private get seconds(): number {
    return this.judge.suite.seconds * runtimes[this.editorId].timeFactor;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('storage', this.takeNewerDraft);
    this.takeNewerDraft();
    if (hasFolder(this.editorId) && !this.editor) this.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('storage', this.takeNewerDraft);
    this.stop();
    this.machine?.end();
  }

  async runOn(input: string): Promise<void> {
    this.type(input);
    this.reveal('[part=input]');
    await this.updateComplete; // which asks for its answer
    this.whenAgreed(() => this.run());
  }

  private readonly type = (input: string): void => {
    this.typed = input;
    keep(`input ${this.problem} ${this.pupil}`, input);
  };

  private readonly takeNewerDraft = (): void => {
    if (this.draft.takeNewer()) this.showDraft();
  };

  private showDraft(): void {
    this.requestUpdate();
    this.listener.changed();
  }

  private stop(): void {
    this.job.abort();
    this.machine?.endIfBusy();
    this.progress = this.waiting = undefined;
  }

  private async perform(
    activity: Progress['activity'],
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    this.trouble = undefined;
    this.progress = { activity };
    try {
      await work(signal);
    } catch {
      if (!signal.aborted) this.trouble = 'failed';
    }
    if (!signal.aborted) this.progress = undefined;
  }

  private withProgram(work: (runner: Runner, code: string) => Promise<void>): void {
    const { machine, judge } = this;
    const { code } = this.draft;
    if (!machine) return;
    void this.perform(runtimes[this.editorId].firstActivity, (signal) =>
      work(machine.runnerOf(code, judge.maxOutputBytes, signal), code),
    );
  }

  /** Loads the editor; or, on another try after it is there, the runtime. */
  private open(): void {
    void this.perform('loading', async (signal) => {
      if (this.machine) return this.machine.ready(signal);
      const tools = await importTools(this.editorId);
      signal.throwIfAborted();
      if (tools) this.openEditor(tools);
      else this.trouble = 'missing';
    });
  }

  /** Does it at once, or asks about the download first. */
  private whenAgreed(action: () => void): void {
    this.waiting = mayDownload(this.editorId) ? undefined : action;
    if (!this.waiting) action();
    else
      requestAnimationFrame(() => this.querySelector<HTMLElement>('[part=open-editor]')?.focus());
  }

  private agree(): void {
    agreeToDownload(this.editorId);
    if (this.waiting) this.whenAgreed(this.waiting);
    this.querySelector<HTMLElement>('[part=check]')?.focus();
  }

  private openEditor({ openEditor, openMachine }: Tools): void {
    this.editor = openEditor(this.draft.code, {
      edited: (code) => {
        this.draft.write(code);
        this.showDraft();
      },
      check: () => this.whenAgreed(() => this.check()),
      run: () => this.whenAgreed(() => this.run()),
    });
    const loading = (share: number | undefined): void => {
      this.loaded = share;
    };
    // A file has no folder to start a worker from.
    this.machine = openMachine(
      loading,
      isPacked(this.editorId) ? filesOf(this.editorId) : undefined,
    );
    this.listener.changed();
  }

  private check(): void {
    if (!this.canCheck) return;
    this.listener.report(undefined);
    this.isUnscored = true;
    if (this.lastRun?.located.length) this.lastRun = undefined; // the report says it again
    this.withProgram(async (runner, code) => {
      const report = await checkSolution(this.judge, runner, this.seconds, (share) => {
        this.progress = share < 1 ? { activity: 'testing', share } : { activity: 'searching' };
      });
      this.isUnscored = false;
      this.listener.report({ report, code });
    });
  }

  private run(): void {
    const { input, answer, seconds } = this;
    this.lastRun = undefined;
    this.withProgram((runner, code) =>
      runOnce(
        runner,
        { input, answer: answer?.value, seconds },
        (activity) => {
          this.progress = { activity };
        },
        (outcome) => {
          this.lastRun = { ...outcome, input, code, isAllowed: !answer?.failure };
        },
      ),
    );
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { editor, draft, lastRun } = this;
    const { core, language } = this.context;
    this.queries.update(core, (ask) => {
      this.answer = ask('solve', this.judge.problem, this.input);
    });
    if (changed.has('lastRun') && lastRun) this.reveal('.check-outcome');
    if (changed.has('trouble')) this.listener.changed();
    editor?.setLabel(checkWords[language].code(editorNames[this.editorId]));
    editor?.setCode(draft.code);
    const ranInto = lastRun?.code === draft.code ? findingsOf(lastRun, language) : [];
    const lines = ranInto.length > 0 ? ranInto.map(({ line }) => line) : this.blamed;
    editor?.blame(lines.filter((line) => line !== undefined));
  }

  private troubleAlert(): Markup {
    const say = checkWords[this.context.language];
    const { trouble, editor, editorId, progress } = this;
    const mayRetry = trouble === 'failed' || (!trouble && !editor && !progress);
    return html`${
      trouble
        ? alert(
            `${loadingWords[this.context.language][trouble](editorNames[editorId])} ${say.useKit}`,
          )
        : note(this.isUnscored && !progress && say.unscored)
    }
      ${mayRetry ? html`<p><button type="button" @click=${() => this.open()}>${say.retry}</button></p>` : nothing}`;
  }

  private controls(): Markup {
    const { editorId, isOpen, progress, loaded, waiting } = this;
    return workbenchControls(
      {
        editorId,
        isOpen,
        progress:
          progress && loaded !== undefined ? { activity: 'loading', share: loaded } : progress,
        agree: waiting && (() => this.agree()),
        check: () => this.whenAgreed(() => this.check()),
        run: () => this.whenAgreed(() => this.run()),
        stop: () => this.stop(),
        choose: this.listener.choose,
      },
      this.context.language,
    );
  }

  protected override render(): Markup {
    const { context, editor, draft, input, answer, lastRun } = this;
    const say = checkWords[context.language];
    const { format, inputs } = this.judge.suite;
    // In a task, the box must not solve whatever is typed into it.
    const hidesAnswer =
      (context.keys.view === 'task' && input !== inputs[0]) || holdsHiddenInput(input, context);
    const view = { format, input, answer, hidesAnswer, lastRun, code: draft.code };
    const bringBack = (): void => {
      this.earlier.bringBack();
      this.showDraft();
    };
    const handIn = handInRow(draft, this.editorId, !editor && this.isUnavailable, context, () =>
      this.showDraft(),
    );
    if (!hasFolder(this.editorId))
      return html`<div class="stack check-writing">
        ${runBoxes(view, undefined, context)}<p>${say.noEditor}</p>${handIn}
      </div>`;
    return html`<div class="stack check-writing">
        ${editor ? editor.element : html`<pre class="check-stand-in" tabindex="0">${draft.code}</pre>`}
        ${editor && !draft.isSaved ? alert(say.unsaved) : nothing}
        ${this.controls()}
        ${this.troubleAlert()}
        ${handIn}
        ${
          this.earlier.hasAny
            ? html`<p><button type="button" class="quiet" @click=${bringBack}>${say.earlierProgram}</button></p>`
            : nothing
        }
      </div>
      <div class="stack check-trying">
        ${runBoxes(view, this.type, context)}
        <p class="note">
          ${say.hints[this.editorId]} ${say.allowances[this.editorId](this.seconds)}
          <span class="keys">${say.keys}</span>
        </p>
      </div>`;
  }
}

defineOnce('circlework-workbench', Workbench);
