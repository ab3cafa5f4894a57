import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { learner } from '../../host/learner.js';
import { siteFolder } from '../../host/place.js';
import { checkSolution } from '../../judge/check-solution.js';
import type { Judge, Report } from '../../judge/judge.js';
import type { Runner } from '../../judge/runner.js';
import { type EditorId, editorNames } from '../../keys/keys.js';
import type { Machine } from '../../runners/workers/machine.js';
import type { Task } from '../../tasks/task.js';
import { Tasks } from '../../tasks/tasks.js';
import type { Editor } from '../../widgets/editor.js';
import { alert, note } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { Draft } from './draft.js';
import { findingsOf, isRight, runBoxes, type TrialRun } from './run-boxes.js';
import { importTools, languages } from './site-tools.js';
import type { Tools } from './tools.js';
import { checkWords } from './words.js';
import { type Progress, workbenchControls } from './workbench-controls.js';

export interface WorkbenchListener {
  /** Gets each report with the code that it is for, and nothing when a check begins. */
  report(checked: { report: Report; code: string } | undefined): void;
  /** The draft is another, or the editor has opened. */
  changed(): void;
  choose(editor: EditorId): void;
}

/** One problem's editor in one language, and the running and checking of what it holds. */
export class Workbench extends Panel {
  @property({ attribute: false }) judge!: Judge;
  /** False while the seed that was typed is not a number. */
  @property({ attribute: false }) canCheck = true;
  /** The lines that the current report points at. */
  @property({ attribute: false }) blamed: (number | undefined)[] = [];
  @state() private editor: Editor | undefined;
  /** The sample, until it is edited. */
  @state() private typed: string | undefined;
  @state() private lastRun: TrialRun | undefined;
  @state() private progress: Progress | undefined;
  @state() private loaded: number | undefined;
  @state() private trouble: 'failed' | 'missing' | undefined;
  /** Whether the last check has given no report. */
  private isUnscored = false;
  readonly draft: Draft;
  private readonly tasks = new Tasks(this);
  private answer: Task<string> | undefined;
  private machine: Machine | undefined;
  /** The work under way. Starting more aborts it. */
  private job = new AbortController();

  constructor(
    problem: string,
    private readonly editorId: EditorId,
    private readonly listener: WorkbenchListener,
  ) {
    super();
    this.draft = new Draft(problem, editorId, learner.id);
    // Two elements on one page get no storage events from each other.
    this.addEventListener('focusin', this.takeNewerDraft);
  }

  get isOpen(): boolean {
    return this.editor !== undefined;
  }

  private get input(): string {
    return this.typed ?? this.judge.suite.inputs[0] ?? '';
  }

  private get seconds(): number {
    return this.judge.suite.seconds * languages[this.editorId].timeFactor;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('storage', this.takeNewerDraft);
    this.takeNewerDraft();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('storage', this.takeNewerDraft);
    this.stop();
    this.machine?.end();
  }

  /** Puts an input into the box for Run. */
  offer(input: string): void {
    this.typed = input;
    this.reveal('[part=input]');
  }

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
    this.progress = undefined;
  }

  private async perform(
    stage: Progress['stage'],
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    this.trouble = undefined;
    this.progress = { stage };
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
    void this.perform(languages[this.editorId].firstStage, (signal) =>
      work(machine.runnerOf(code, judge.maxOutputBytes, signal), code),
    );
  }

  private open(): void {
    void this.perform('loading', async (signal) => {
      if (!this.machine) {
        const tools = await importTools(this.editorId);
        signal.throwIfAborted();
        if (tools) this.openEditor(tools);
        else this.trouble = 'missing';
      }
      await this.machine?.ready(signal);
    });
  }

  private openEditor({ openEditor, openMachine }: Tools): void {
    this.editor = openEditor(this.draft.code, {
      edited: (code) => {
        this.draft.write(code);
        this.showDraft();
      },
      check: () => this.check(),
      run: () => this.run(),
    });
    this.machine = openMachine((share) => {
      this.loaded = share;
    });
    this.listener.changed();
  }

  private check(): void {
    if (!this.canCheck) return;
    this.listener.report(undefined);
    this.isUnscored = true;
    if (this.lastRun?.located.length) this.lastRun = undefined; // the report says it again
    this.withProgram(async (runner, code) => {
      const report = await checkSolution(this.judge, runner, this.seconds, (share) => {
        this.progress = share < 1 ? { stage: 'testing', share } : { stage: 'searching' };
      });
      this.isUnscored = false;
      this.listener.report({ report, code });
    });
  }

  private run(): void {
    const { input, answer } = this;
    this.lastRun = undefined;
    this.withProgram(async (runner, code) => {
      const refusal = await runner.compile?.();
      if (refusal) {
        const { errors: compilerErrors, findings: located, doubt } = refusal;
        this.lastRun = {
          input,
          code,
          output: '',
          error: '',
          verdict: 'skipped',
          compilerErrors,
          located,
          doubt,
        };
        return;
      }
      this.progress = { stage: 'running' };
      const given = input.replace(/[^\n]$/, '$&\n');
      const ending = await runner.run(given, this.seconds);
      this.lastRun = { ...ending, input, code, located: [] };
      if (ending.doubt || isRight(ending, answer?.value ?? ending.output)) return;
      this.progress = { stage: 'locating' };
      const finding = await runner.locate?.(
        { ...ending, input: given, rearranged: '' },
        undefined,
        this.seconds,
      );
      if (finding) this.lastRun = { ...this.lastRun, located: [finding] };
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { editor, draft, lastRun } = this;
    const { core, language } = this.context;
    this.tasks.update(core, (ask) => {
      this.answer = ask('solve', this.judge.problem, this.input);
    });
    if (changed.has('lastRun') && lastRun) this.reveal('.check-outcome');
    editor?.setLabel(checkWords[language].code(editorNames[this.editorId]));
    editor?.setCode(draft.code);
    const ranInto = lastRun?.code === draft.code ? findingsOf(lastRun, language) : [];
    const lines = ranInto.length > 0 ? ranInto.map(({ line }) => line) : this.blamed;
    editor?.blame(lines.filter((line) => line !== undefined));
  }

  private troubleAlert(): Markup {
    const say = checkWords[this.context.language];
    const { trouble, editor, editorId } = this;
    if (!trouble) return note(this.isUnscored && !this.progress && say.unscored);
    return html`${alert(`${say[trouble](editorNames[editorId])} ${say.useKit}`)}
      ${editor ? html`<p><button type="button" @click=${() => this.open()}>${say.retry}</button></p>` : nothing}`;
  }

  private controls(): Markup {
    const { editorId, isOpen, progress, loaded } = this;
    return workbenchControls(
      {
        editorId,
        isOpen,
        progress: progress && loaded !== undefined ? { stage: 'loading', share: loaded } : progress,
        open: () => this.open(),
        check: () => this.check(),
        run: () => this.run(),
        stop: () => this.stop(),
        choose: this.listener.choose,
      },
      this.context.language,
    );
  }

  protected override render(): Markup {
    const { context, editor, draft, input, answer, lastRun } = this;
    const say = checkWords[context.language];
    const type = (text: string): void => {
      this.typed = text;
    };
    const { format, inputs } = this.judge.suite;
    // In a task, the box must not solve whatever is typed into it.
    const hidesAnswer = context.keys.view === 'task' && input !== inputs[0];
    const view = { format, input, answer, hidesAnswer, lastRun, code: draft.code };
    const boxes = runBoxes(view, editor && type, context);
    if (!siteFolder) return html`${boxes}<p class="note">${say.cannotRun} ${say.useKit}</p>`;
    return html`${editor ? editor.element : boxes}
      ${editor && !draft.isSaved ? alert(say.unsaved) : nothing}
      ${this.controls()}
      ${this.troubleAlert()}
      ${editor ? boxes : draft.code ? html`<pre>${draft.code}</pre>` : nothing}
      <p class="note">${say.hints[this.editorId]} ${say.allowances[this.editorId](this.seconds)} <span class="keys">${editor ? say.keys : ''}</span></p>`;
  }
}

defineOnce('circlework-workbench', Workbench);
