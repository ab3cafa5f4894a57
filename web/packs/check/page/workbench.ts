import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { TabShelf } from '../../../core/host/storage.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import type { Markup } from '../../../core/widgets/context.js';
import { alert, note, queryStatus, sentence } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { judgeEngine } from '../../judge/engine.js';
import { checkSolution } from '../judging/check-solution.js';
import type { Judge, Report } from '../judging/judge.js';
import { Trials } from '../judging/trials.js';
import type { Editor } from '../runtimes/editor.js';
import { runtimes } from '../runtimes/loading.js';
import { loadingWords } from '../runtimes/question.js';
import { hasFolder } from '../runtimes/site-files.js';
import type { Tools } from '../runtimes/tools.js';
import { Draft } from './draft.js';
import { EarlierDrafts } from './earlier-drafts.js';
import { record } from './follow/record.js';
import { Trace } from './follow/trace.js';
import { handInRow } from './hand-in.js';
import { holdsHiddenInput } from './hidden-input.js';
import { findingsOf, type ManualRun, type RunView, runBoxes } from './run-boxes.js';
import { RunInput } from './run-input.js';
import { runOnce } from './run-once.js';
import { RuntimeSession } from './runtime-session.js';
import { checkWords } from './words.js';
import { workbenchControls } from './workbench-controls.js';

export interface WorkbenchListener {
  /** Gets each report with the code that it is for, and nothing when a check begins. */
  report(checked: { report: Report; code: string } | undefined): void;
  /** The editor has opened or has proved missing, or a trace has come or gone. */
  changed(): void;
  choose(editor: EditorId): void;
}

/** They last as long as the tab, so that the next pupil at this computer does not see them. */
const runs = new TabShelf<ManualRun>('runs', 1);

/** One problem's editor in one dialect, with Run and Check for what it holds. */
export class Workbench extends Panel {
  @property({ attribute: false }) judge!: Judge;
  /** False while the seed that was typed is not a number. */
  @property({ attribute: false }) canCheck = true;
  /** The lines that the current report points at. */
  @property({ attribute: false }) blamed: (number | undefined)[] = [];
  @state() private editor: Editor | undefined;
  @state() private lastRun: ManualRun | undefined;
  /** Whether the last check has given no report. */
  private isUnscored = false;
  /** The last recording, which Check shows above the report. */
  trace: Trace | undefined;
  readonly draft: Draft;
  readonly earlier: EarlierDrafts;
  private readonly input: RunInput;
  private readonly session: RuntimeSession;

  constructor(
    problem: string,
    private readonly editorId: EditorId,
    owner: string,
    private readonly listener: WorkbenchListener,
  ) {
    super();
    this.draft = new Draft(problem, editorId, owner);
    this.earlier = new EarlierDrafts(this.draft);
    this.session = new RuntimeSession(this, editorId, {
      opened: (tools) => this.openEditor(tools),
      troubleChanged: () => listener.changed(),
    });
    this.input = new RunInput(this, `typed ${this.draft.key}`, `input ${problem} ${owner}`);
    this.lastRun = runs.get(this.draft.key);
  }

  get isOpen(): boolean {
    return this.editor !== undefined;
  }

  /** Whether the ZIP is the only way. */
  get isUnavailable(): boolean {
    return !hasFolder(this.editorId) || this.session.trouble !== undefined;
  }

  private get seconds(): number {
    return this.judge.suite.seconds * runtimes[this.editorId].timeFactor;
  }

  get canFollow(): boolean {
    return this.editorId === 'python';
  }

  /** In a task, the box must not solve whatever is typed into it. */
  private get hidesAnswer(): boolean {
    const { context, input, judge } = this;
    const isTyped = context.keys.view === 'task' && !judge.samples.includes(input.text);
    return isTyped || holdsHiddenInput(input.text, context);
  }

  async runOn(input: string): Promise<void> {
    this.reveal('[part=input]');
    await this.input.take(input);
    this.whenAgreed(() => this.run());
  }

  /** For a report's input, whose answer the report has told already. */
  async followOn(input: string): Promise<void> {
    await this.input.take(input);
    this.whenAgreed(() => this.follow(holdsHiddenInput(input, this.context)));
  }

  private showRun(run: ManualRun | undefined): void {
    this.lastRun = run;
    // A whole order may be more than the tab's storage holds.
    runs.set(
      this.draft.key,
      run && run.output.length <= 2 * judgeEngine.usualOutputBytes ? run : undefined,
    );
    if (run) this.reveal('.check-outcome');
  }

  private whenAgreed(action: () => void): void {
    this.session.whenAgreed(action);
    if (this.session.isAsking)
      requestAnimationFrame(() => this.querySelector<HTMLElement>('[part=open-editor]')?.focus());
  }

  private agree(): void {
    this.session.agree();
    this.querySelector<HTMLElement>('[part=check]')?.focus();
  }

  private openEditor({ openEditor }: Tools): void {
    this.editor = openEditor(this.draft.code, {
      edited: (code) => this.draft.write(code),
      check: () => this.whenAgreed(() => this.check()),
      run: () => this.whenAgreed(() => this.run()),
    });
    this.listener.changed();
  }

  private check(): void {
    if (!this.canCheck) return;
    this.showTrace(undefined);
    this.listener.report(undefined);
    this.isUnscored = true;
    if (this.lastRun?.located.length) this.showRun(undefined); // the report says it again
    const { judge, session } = this;
    const { code } = this.draft;
    session.runProgram(code, judge.outputLimit, async (runner) => {
      const report = await checkSolution(judge, runner, this.seconds, (share) =>
        session.show(share < 1 ? { activity: 'testing', share } : { activity: 'searching' }),
      );
      this.isUnscored = false;
      this.listener.report({ report, code });
    });
  }

  private run(): void {
    const { seconds, judge, session } = this;
    const { text: input, answer } = this.input;
    const { code } = this.draft;
    this.showRun(undefined);
    session.runProgram(code, judge.outputLimit, (runner) =>
      runOnce(
        runner,
        { input, answer: answer?.value, seconds },
        (activity) => session.show({ activity }),
        (outcome) => {
          const difference = answer?.value ? judge.differenceIn(input, outcome.output) : undefined;
          this.showRun({ ...outcome, input, code, difference, isAllowed: !answer?.failure });
        },
      ),
    );
  }

  private follow(hidesAnswer: boolean): void {
    const { judge, seconds, session } = this;
    const { text: input, answer } = this.input;
    const { code } = this.draft;
    const tokens = this.editor?.tokensOf(code.trimEnd()) ?? [];
    const order = { code, tokens, input, answer: answer?.value, hidesAnswer };
    session.runProgram(code, judge.outputLimit, async (runner) => {
      const recording = await record(new Trials(judge, runner, seconds), order);
      const close = (): void => {
        this.showTrace(undefined);
        this.querySelector<HTMLElement>('[part=follow]')?.focus();
      };
      this.showTrace(recording && new Trace(recording, close));
    });
  }

  private showTrace(trace: Trace | undefined): void {
    this.trace = trace;
    this.listener.changed();
  }

  protected override willUpdate(): void {
    const { editor, draft, lastRun } = this;
    const { core, language } = this.context;
    this.input.update(core);
    editor?.setLabel(checkWords[language].code(editorNames[this.editorId]));
    editor?.setCode(draft.code);
    const ranInto = lastRun?.code === draft.code ? findingsOf(lastRun, language) : [];
    const lines = ranInto.length > 0 ? ranInto.map(({ line }) => line) : this.blamed;
    editor?.blame(lines.filter((line) => line !== undefined));
  }

  private troubleAlert(): Markup {
    const say = checkWords[this.context.language];
    const { editor, editorId, session } = this;
    const { trouble, progress } = session;
    const { retry } = this.context.say;
    const mayRetry = trouble === 'failed' || (!trouble && !editor && !progress);
    return html`${
      trouble
        ? alert(
            `${loadingWords[this.context.language][trouble](editorNames[editorId])} ${say.useKit}`,
          )
        : note(this.isUnscored && !progress && say.unscored)
    }
      ${mayRetry ? html`<p><button type="button" @click=${() => session.open()}>${retry}</button></p>` : nothing}`;
  }

  private controls(): Markup {
    const { editorId, isOpen, session } = this;
    return workbenchControls(
      {
        editorId,
        isOpen,
        progress: session.progress,
        agree: session.isAsking ? () => this.agree() : undefined,
        check: () => this.whenAgreed(() => this.check()),
        run: () => this.whenAgreed(() => this.run()),
        follow: this.canFollow
          ? () => this.whenAgreed(() => this.follow(this.hidesAnswer))
          : undefined,
        stop: () => session.stop(),
        choose: this.listener.choose,
      },
      this.context.language,
    );
  }

  protected override render(): Markup {
    const { context, editor, draft, lastRun } = this;
    const { text: input, answer, query, type } = this.input;
    const say = checkWords[context.language];
    const status = answer?.failure
      ? alert(sentence(answer.failure, context.language, context.words))
      : queryStatus(query, context);
    const view: RunView = {
      format: this.judge.suite.format,
      input,
      answer: answer?.value,
      status,
      hidesAnswer: this.hidesAnswer,
      lastRun,
      code: draft.code,
    };
    const bringBack = (): void => this.earlier.bringBack();
    const handIn = handInRow(draft, this.editorId, !editor && this.isUnavailable, context);
    if (!hasFolder(this.editorId))
      return html`<div class="stack check-writing">
        ${runBoxes(view, undefined, context)}<p>${say.noEditor}</p>${handIn}
      </div>`;
    return html`<div class="stack check-writing">
        ${editor ? editor.element : html`<pre class="check-stand-in" tabindex="0">${draft.code}</pre>`}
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
        ${runBoxes(view, type, context)}
        <p class="note">
          ${say.hints[this.editorId]} ${say.allowances[this.editorId](this.seconds)}
          <span class="keys">${say.keys}</span>
        </p>
      </div>`;
  }
}

defineOnce('circlework-workbench', Workbench);
