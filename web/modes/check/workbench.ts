import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { checkSolution } from '../../judge/check-solution.js';
import type { Judge, Report } from '../../judge/judge.js';
import type { Runner } from '../../judge/runner.js';
import { Draft } from '../../languages/draft.js';
import type { Editor } from '../../languages/editor.js';
import type { WorkerRunner } from '../../languages/worker-runner.js';
import type { Task } from '../../tasks/task.js';
import { Tasks } from '../../tasks/tasks.js';
import { alert } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { hasPython, importTools } from './python-tools.js';
import { findingOf, runBoxes, type TrialRun } from './run-boxes.js';
import { checkWords } from './words.js';

/** How many times the problem's time limit Python gets in a browser. */
const timeFactor = 5;

interface Progress {
  stage: 'loading' | 'running' | 'testing' | 'searching';
  share?: number;
}

export interface WorkbenchListener {
  /** Gets each report with the code that it is for, and nothing when a check begins. */
  report(checked: { report: Report; code: string } | undefined): void;
  /** The draft is another, or the editor has opened. */
  changed(): void;
}

/** One problem's editor, and the running and checking of what it holds. */
export class Workbench extends Panel {
  @property({ attribute: false }) judge!: Judge;
  /** False while the seed that was typed is not a number. */
  @property({ attribute: false }) canCheck = true;
  /** The line that the current report points at. */
  @property({ attribute: false }) blamed: number | undefined;
  @state() private editor: Editor | undefined;
  /** The sample, until it is edited. */
  @state() private typed: string | undefined;
  @state() private lastRun: TrialRun | undefined;
  @state() private progress: Progress | undefined;
  @state() private loaded: number | undefined;
  @state() private hasFailed = false;
  readonly draft: Draft;
  private readonly tasks = new Tasks(this);
  private answer: Task<string> | undefined;
  private python: WorkerRunner | undefined;
  /** The work under way. Starting more aborts it. */
  private job = new AbortController();

  constructor(
    problem: string,
    private readonly listener: WorkbenchListener,
  ) {
    super();
    this.draft = new Draft(problem);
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
    return this.judge.suite.seconds * timeFactor;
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
    this.python?.end();
    this.progress = undefined;
  }

  private async perform(
    stage: Progress['stage'],
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    const { signal } = this.job;
    this.hasFailed = false;
    this.progress = { stage };
    try {
      await work(signal);
    } catch {
      if (!signal.aborted) this.hasFailed = true;
    }
    if (!signal.aborted) this.progress = undefined;
  }

  private withProgram(
    stage: Progress['stage'],
    work: (runner: Runner, code: string) => Promise<void>,
  ): void {
    const {
      python,
      judge,
      draft: { code },
    } = this;
    if (!python) return;
    void this.perform(stage, (signal) =>
      work(python.runnerOf(code, judge.maxOutputBytes, signal), code),
    );
  }

  private open(): void {
    void this.perform('loading', async (signal) => {
      const { openEditor, openRunner } = await importTools();
      signal.throwIfAborted();
      this.editor = openEditor(this.draft.code, {
        edited: (code) => {
          this.draft.write(code);
          this.showDraft();
        },
        check: () => this.check(),
        run: () => this.run(),
      });
      this.python = openRunner((share) => {
        this.loaded = share;
      });
      this.listener.changed();
      await this.python.runnerOf('', 0, signal).prepare();
    });
  }

  private check(): void {
    if (!this.canCheck) return;
    this.listener.report(undefined);
    this.withProgram('testing', async (runner, code) => {
      const report = await checkSolution(this.judge, runner, this.seconds, (share) => {
        this.progress = share < 1 ? { stage: 'testing', share } : { stage: 'searching' };
      });
      this.listener.report({ report, code });
    });
  }

  private run(): void {
    const { input } = this;
    this.lastRun = undefined;
    this.withProgram('running', async (runner, code) => {
      const ending = await runner.run(input.replace(/[^\n]$/, '$&\n'), this.seconds);
      this.lastRun = { ...ending, input, code };
    });
  }

  protected override willUpdate(): void {
    const { editor, draft, lastRun } = this;
    const { core, language } = this.context;
    this.tasks.update(core, (ask) => {
      this.answer = ask('solve', this.judge.problem, this.input);
    });
    editor?.setLabel(checkWords[language].code);
    editor?.setCode(draft.code);
    const ranInto = lastRun?.code === draft.code ? findingOf(lastRun, language)?.line : undefined;
    editor?.blame(ranInto ?? this.blamed);
  }

  private buttons(): Markup {
    const say = checkWords[this.context.language];
    const { editor, loaded } = this;
    const progress =
      this.progress &&
      (loaded === undefined ? this.progress : { stage: 'loading' as const, share: loaded });
    const actions = editor
      ? html`<button type="button" part="check" class="primary" @click=${() => this.check()}>${say.check}</button>
          <button type="button" part="run" @click=${() => this.run()}>${say.run}</button>`
      : html`<button type="button" part="open-editor" class="primary" @click=${() => this.open()}>${say.openEditor}</button>`;
    return html`<div class="buttons">
      ${actions}
      ${progress ? html`<button type="button" @click=${() => this.stop()}>${say.stop}</button>` : nothing}
      <span class="note" role="status">${progress ? say[progress.stage] : editor ? '' : say.pythonSize}</span>
      ${progress ? html`<progress aria-label=${say[progress.stage]} value=${progress.share ?? nothing}></progress>` : nothing}
    </div>`;
  }

  protected override render(): Markup {
    const { context, editor, draft, input, answer, lastRun } = this;
    const say = checkWords[context.language];
    const type = (text: string): void => {
      this.typed = text;
    };
    const view = { format: this.judge.suite.format, input, answer, lastRun, code: draft.code };
    const boxes = runBoxes(view, editor && type, context);
    if (!hasPython) return html`${boxes}<p class="note">${say.noPython} ${say.useKit}</p>`;
    return html`${editor ? editor.element : boxes}
      ${editor && !draft.isSaved ? alert(say.unsaved) : nothing}
      ${editor ? nothing : html`<h2>${say.python}</h2>`}
      ${this.buttons()}
      ${this.hasFailed ? alert(`${say.pythonFailed} ${say.useKit}`) : nothing}
      ${editor ? boxes : draft.code ? html`<pre>${draft.code}</pre>` : nothing}
      <p class="note">${say.pythonHint(this.seconds)} ${editor ? say.keys : ''}</p>`;
  }
}

defineOnce('circlework-workbench', Workbench);
