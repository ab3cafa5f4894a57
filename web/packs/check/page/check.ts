import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { CircleworkError, refusal } from '../../../core/engine/errors.js';
import { tellHost } from '../../../core/host/events.js';
import { TabShelf } from '../../../core/host/storage.js';
import { describeFailure, type Failure } from '../../../core/i18n/failure.js';
import type { Language } from '../../../core/i18n/language.js';
import { findProblem } from '../../../core/problem/catalogue.js';
import { type Problem, variantOf } from '../../../core/problem/problem.js';
import { solveForm } from '../../../core/problem/solve-form.js';
import { Queries } from '../../../core/queries/queries.js';
import type { Markup } from '../../../core/widgets/context.js';
import { figurePanel } from '../../../core/widgets/figure.js';
import { readFile } from '../../../core/widgets/files.js';
import { alert, sentence } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { Stage } from '../../../core/widgets/stage.js';
import { Toggle } from '../../../core/widgets/toggle.js';
import { judgeEngine } from '../../judge/engine.js';
import { describeCauses } from '../judging/causes.js';
import { defaultSeed, Judge } from '../judging/judge.js';
import { baseOf, isPosed } from '../judging/posed.js';
import { reportWords } from '../judging/report-words.js';
import { reportOnResults } from '../runners/zip/results.js';
import { hasFolder } from '../runtimes/site-files.js';
import { brief } from './brief.js';
import { EditorChoice } from './editor-choice.js';
import { editorPlace } from './editor-place.js';
import { holdsHiddenInput } from './hidden-input.js';
import { type Checked, keepReport, keptReport } from './kept-reports.js';
import { kitCard } from './kit-card.js';
import { judgedIdOf } from './posed.js';
import { type ReportView, reportPanel } from './report-panel.js';
import { textBox } from './text-box.js';
import { checkWords } from './words.js';
import { Workbench } from './workbench.js';

/** What became of the last file: why it was refused, or which problem it was for. */
type FileNote = Failure | Problem | undefined;

/** They last as long as the tab, so that the next pupil at this computer does not see them. */
const settings = new TabShelf<string>('check', 1);

/** mode="check": three ways to run a program, and the report that each ends in. */
class Check extends Panel {
  /** By problem and dialect, like the workbenches, so that both are kept while the visitor is elsewhere. */
  @state() private reports: Record<string, Checked | undefined> = {};
  /** What has been typed for each problem, by the same names as in `settings`. */
  @state() private seeds: Record<string, string> = {};
  @state() private fileNote: FileNote;
  private readonly workbenches = new Map<string, Workbench>();
  private readonly queries = new Queries(this);
  override readonly stage = new Stage(this);
  private readonly statement = new Toggle(this);
  private readonly otherWays = new Toggle(this);
  private readonly editorChoice = new EditorChoice();
  /** The <circle-work> that it is in, which it cannot find while another mode is shown. */
  private element!: Element;
  private seedFailure: Failure | undefined;
  /** With the default seed, while the one that was typed is not a number. */
  private judge!: Judge;
  /** Why a teacher's problem cannot be opened. Nothing else is shown then. */
  private termsFailure: Failure | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.element = (this.getRootNode() as ShadowRoot).host;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.fileNote = undefined;
  }

  override async openFiles(files: File[]): Promise<void> {
    if (this.termsFailure) return;
    try {
      const report = reportOnResults(judgeEngine, await readFile(judgeEngine, files));
      const isOwn = report.problem === this.judge.problem;
      if (!isOwn && isPosed(report.problem)) throw refusal('syntax', 'results-other', 'results');
      if (isOwn || this.context.keys.view === 'full')
        this.show(this.slotOf(report.problem), { report });
      if (!isOwn) this.fileNote = findProblem(report.problem);
    } catch (error) {
      if (!(error instanceof CircleworkError)) throw error;
      const reason = error.code === 'syntax' ? error.reason : 'results-foreign';
      this.fileNote = { ...error, reason: reason === 'zip-file' ? 'results-zip' : reason };
    }
    if (this.fileNote) this.reveal('.check-results [role=alert]');
  }

  protected override willUpdate(): void {
    const { core, keys, language, askNow } = this.context;
    const { value: id, failure: termsFailure } = judgedIdOf(keys);
    this.termsFailure = termsFailure;
    if (id === undefined) return;
    // The teacher's table uses the same tests, so it gives the score that the pupil has seen.
    const typed = keys.handin ? keys.practiceSet.seed : this.seedOf(id);
    const { value: seed = BigInt(defaultSeed), failure } = askNow('readNumber', 'seed', typed);
    const isNewProblem = this.judge?.problem !== id;
    if (isNewProblem) this.fileNote = undefined;
    if (isNewProblem || seed !== this.judge.seed) this.judge = new Judge(judgeEngine, id, seed);
    this.seedFailure = failure;

    const { handover } = this.context;
    this.editorChoice.keep(keys, id, () => this.placeOf(id), handover.program !== undefined);
    if (handover.program !== undefined) {
      this.workbench.earlier.borrow(handover.program);
      this.reveal('.check-writing');
    }
    handover.program = undefined;
    const slot = this.slotOf();
    if (!(slot in this.reports)) this.reports[slot] = keptReport(slot);
    const checked = this.reports[slot];
    const values = checked?.report.failure?.link;
    this.queries.update(core, (ask) => {
      const play = values && solveForm(keys.problem, values, ask, language).analysis?.play;
      // A program that cannot be followed is followed by hand, from the first turn.
      const { writtenIn = 'python' } = checked?.report.source ?? {};
      const firstTurn = writtenIn === 'python' ? null : play?.lastTurn === 0n ? '0' : '1';
      this.stage.update(ask, {
        play,
        values: values ?? {},
        turn: checked?.turn ?? firstTurn ?? values?.turn ?? null,
        place: checked?.place ?? null,
        move: (to) => {
          this.reports = { ...this.reports, [slot]: checked && { ...checked, ...to } };
        },
      });
    });
  }

  private placeOf(problem: string): string {
    return editorPlace(this.element, problem);
  }

  /** Whose work it is: a sitting's, or else that of this place on the page. */
  private ownerOf(problem = this.judge.problem): string {
    return this.context.sitting.id || this.placeOf(problem);
  }

  private slotOf(problem = this.judge.problem): string {
    return `${problem} ${this.context.keys.editor} ${this.ownerOf(problem)}`;
  }

  private seedName(problem: string): string {
    return `seed ${problem} ${this.ownerOf(problem)}`;
  }

  private seedOf(problem: string): string {
    const name = this.seedName(problem);
    return this.seeds[name] ?? settings.get(name) ?? defaultSeed;
  }

  private show(slot: string, checked: Checked | undefined): void {
    this.reports = { ...this.reports, [slot]: checked };
    this.fileNote = undefined;
    if (!checked) return;
    keepReport(slot, checked);
    this.reveal('.check-summary');
    const { report, code } = checked;
    // The report sends the pupil to the ZIP.
    if (['in-pascal', 'in-java'].includes(report.doubt?.reason ?? '')) this.otherWays.isOpen = true;
    const { seed, points: score, maxPoints: max } = report;
    const problem = baseOf(report.problem);
    const program = code === undefined ? {} : { editor: this.context.keys.editor, code };
    // A program that could not be judged has no score, and 0 would be a false one.
    if (report.isSettled)
      tellHost(this, 'circlework-check', { problem, seed: String(seed), score, max, ...program });
  }

  private get workbench(): Workbench {
    const { keys } = this.context;
    const slot = this.slotOf();
    const workbench =
      this.workbenches.get(slot) ??
      new Workbench(this.judge.problem, keys.editor, this.ownerOf(), {
        report: (checked) => this.show(slot, checked),
        changed: () => this.requestUpdate(),
        choose: (editor) => {
          keys.set({ editor });
          // The button that had the focus goes with its workbench.
          requestAnimationFrame(() =>
            this.querySelector<HTMLElement>('.check-dialects [aria-pressed=true]')?.focus(),
          );
        },
      });
    this.workbenches.set(slot, workbench);
    return workbench;
  }

  private fileAlert(language: Language): Markup {
    const note = this.fileNote;
    if (!note) return nothing;
    if ('reason' in note) return alert(sentence(note, language));
    const { otherProblem, onItsTab } = checkWords[language];
    const hasTabs = this.context.keys.view === 'full';
    return alert(`${otherProblem(note.words[language].title)} ${hasTabs ? onItsTab : ''}`);
  }

  /** They are in sight only where the page itself cannot run the program. */
  private others(language: Language): Markup {
    const { judge, seedFailure, otherWays, context } = this;
    const content = (): Markup =>
      html`${kitCard(seedFailure ? undefined : judge, (files) => this.openFiles(files), language)}
        ${context.keys.view === 'task' ? nothing : this.seedBox(language)}`;
    if (this.workbench.isUnavailable || seedFailure) otherWays.isOpen = true;
    return html`${
      hasFolder(context.keys.editor)
        ? html`<p>${otherWays.button(checkWords[language].otherWays)}</p>`
        : nothing
    }
      ${otherWays.content(content)}`;
  }

  private seedBox(language: Language): Markup {
    const { problem } = this.judge;
    const box = { name: 'seed', label: reportWords[language].seed, text: this.seedOf(problem) };
    const type = (text: string): void => {
      this.seeds = { ...this.seeds, [this.seedName(problem)]: text };
      settings.set(this.seedName(problem), text);
    };
    return html`<div class="fields">${textBox({ ...box, failure: this.seedFailure }, language, type)}</div>`;
  }

  protected override render(): Markup {
    const { language, keys } = this.context;
    if (this.termsFailure) return alert(describeFailure(this.termsFailure, language));
    const { context, judge, workbench } = this;
    const { report, code } = this.reports[this.slotOf()] ?? {};
    const isOld = code !== undefined && code !== workbench.draft.code;
    const causes = report && code === workbench.draft.code ? describeCauses(report, language) : [];
    const blamed = causes.map(({ line }) => line);
    Object.assign(workbench, { context, judge, blamed, canCheck: !this.seedFailure });
    const hidesAnswer = holdsHiddenInput(report?.failure?.run.input ?? '', context);
    const played = context.about(variantOf(keys.problem, report?.failure?.link ?? {}));
    const figure = hidesAnswer ? nothing : figurePanel(this.stage, played, { hasMore: true });
    const useInput = workbench.isOpen
      ? (text: string): void => void workbench.runOn(text)
      : undefined;
    const followInput =
      workbench.isOpen && workbench.canFollow
        ? (text: string): void => void workbench.followOn(text)
        : undefined;
    const view: ReportView | undefined = report && {
      report,
      isOld,
      hidesAnswer,
      figure,
      useInput,
      followInput,
    };
    const { trace } = workbench;
    if (trace)
      Object.assign(trace, { context, isOld: trace.recording.code !== workbench.draft.code });
    // The report is read out, and not focused: a pupil who is typing keeps the cursor.
    return html`<div class="check ${keys.isPosed ? 'posed' : ''}">
      <div class="stack check-brief">${brief(judge, this.statement, context)}</div>
      ${workbench}
      <div class="stack check-results">
        ${trace}
        ${
          report || trace || workbench.isUnavailable
            ? nothing
            : html`<p class="note check-vacant">${checkWords[language].reportHere}</p>`
        }
        <div aria-live="polite">
          ${view ? reportPanel(view, context) : nothing}
        </div>
        ${this.fileAlert(language)}
      </div>
      <div class="stack check-others">${this.others(language)}</div>
    </div>`;
  }
}

defineOnce('circlework-check', Check);
