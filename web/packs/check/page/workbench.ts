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
import type { Editor } from '../runtimes/editor.js';
import { runtimes } from '../runtimes/loading.js';
import { loadingWords } from '../runtimes/question.js';
import { hasFolder } from '../runtimes/site-files.js';
import type { Tools } from '../runtimes/tools.js';
import { Draft } from './draft.js';
import { EarlierDrafts } from './earlier-drafts.js';
import { handInRow } from './hand-in.js';
import { holdsHiddenInput } from './hidden-input.js';
import { keep, kept } from './kept.js';
import { findingsOf, type ManualRun, runBoxes } from './run-boxes.js';
import { runOnce } from './run-once.js';
import { RuntimeSession } from './runtime-session.js';
import { checkWords } from './words.js';
import { workbenchControls } from './workbench-controls.js';

export interface WorkbenchListener {
  /** Gets each report with the code that it is for, and nothing when a check begins. */
  report(checked: { report: Report; code: string } | undefined): void;
  /** The draft is another, or the editor has opened or proved missing. */
  changed(): void;
  choose(editor: EditorId): void;
}

/** One problem's editor in one dialect, with Run and Check for what it holds. */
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
  /** Whether the last check has given no report. */
  private isUnscored = false;
  readonly draft: Draft;
  readonly earlier: EarlierDrafts;
  private readonly queries = new Queries(this);
  private answer: Query<string> | undefined;
  private readonly session: RuntimeSession;

  constructor(
    private readonly problem: string,
    private readonly editorId: EditorId,
    private readonly pupil: string,
    private readonly listener: WorkbenchListener,
  ) {
    super();
    this.draft = new Draft(problem, editorId, pupil);
    this.earlier = new EarlierDrafts(this.draft);
    this.session = new RuntimeSession(this, editorId, {
      opened: (tools) => this.openEditor(tools),
      troubleChanged: () => listener.changed(),
    });
    this.typed = kept(`input ${problem} ${pupil}`);
    // Two elements on one page get no storage events from each other.
    this.addEventListener('focusin', this.takeNewerDraft);
  }

  get isOpen(): boolean {
    return this.editor !== undefined;
  }

  /** Whether the ZIP is the only way. */
  get isUnavailable(): boolean {
    return !hasFolder(this.editorId) || this.session.trouble !== undefined;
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
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('storage', this.takeNewerDraft);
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
      edited: (code) => {
        this.draft.write(code);
        this.showDraft();
      },
      check: () => this.whenAgreed(() => this.check()),
      run: () => this.whenAgreed(() => this.run()),
    });
    this.listener.changed();
  }

  private check(): void {
    if (!this.canCheck) return;
    this.listener.report(undefined);
    this.isUnscored = true;
    if (this.lastRun?.located.length) this.lastRun = undefined; // the report says it again
    const { judge, session } = this;
    const { code } = this.draft;
    session.runProgram(code, judge.maxOutputBytes, async (runner) => {
      const report = await checkSolution(judge, runner, this.seconds, (share) =>
        session.show(share < 1 ? { activity: 'testing', share } : { activity: 'searching' }),
      );
      this.isUnscored = false;
      this.listener.report({ report, code });
    });
  }

  private run(): void {
    const { input, answer, seconds, judge, session } = this;
    const { code } = this.draft;
    this.lastRun = undefined;
    session.runProgram(code, judge.maxOutputBytes, (runner) =>
      runOnce(
        runner,
        { input, answer: answer?.value, seconds },
        (activity) => session.show({ activity }),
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
        stop: () => session.stop(),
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
