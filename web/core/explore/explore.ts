import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { tellHost } from '../host/events.js';
import { describeFailure } from '../i18n/failure.js';
import { inBrief } from '../problem/givens.js';
import type { Example } from '../problem/problem.js';
import { areSame, type Values } from '../problem/values.js';
import { Queries } from '../queries/queries.js';
import type { Query } from '../queries/query.js';
import type { Markup } from '../widgets/context.js';
import { themeSwitch } from '../widgets/controls.js';
import { copyButton } from '../widgets/copy.js';
import { figurePanel, vacantFigure } from '../widgets/figure.js';
import { save } from '../widgets/files.js';
import { outsideNote, progress } from '../widgets/form/answers.js';
import { judgeBox, judgeRefusal } from '../widgets/form/judge-text.js';
import { Solver } from '../widgets/form/solver.js';
import { testList } from '../widgets/form/test-list.js';
import { alert, note, queryStatus, spaced } from '../widgets/notes.js';
import { defineOnce, Panel } from '../widgets/panel.js';
import { playerOptions } from '../widgets/player-options.js';
import { Stage } from '../widgets/stage.js';
import { statement, statementWords } from '../widgets/statement.js';
import { Toggle } from '../widgets/toggle.js';
import { download, editor, furtherAnswers } from './further.js';
import { Guessing } from './guess.js';
import { AnswerTable } from './table.js';
import { exampleMenu, exampleNote, hidingSwitch } from './toolbar.js';

/** The default mode: an input, its answer and its picture. */
class Explore extends Panel {
  /** The values whose file was asked for and is not saved yet. */
  @state() private downloading: Values | undefined;
  private readonly queries = new Queries(this);
  override readonly stage = new Stage(this);
  private readonly guessing = new Guessing(this, this.stage);
  private readonly statement = new Toggle(this);
  private readonly solver = new Solver(this, this.queries);
  private readonly table = new AnswerTable(this, (values) => this.solver.form.change(values));
  private file: Query<Blob> | undefined;
  private announced: Query | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.downloading = undefined;
  }

  override openFiles(files: File[]): void {
    void this.solver.form.judge.setFile(files, 'page');
  }

  protected override willUpdate(): void {
    const { core, keys, inputs } = this.context;
    this.queries.update(core, (ask) => {
      this.solver.update(ask);
      const { values } = inputs;
      const { solved, form } = this.solver;
      if (form.judge.outcome.failure && !form.judge.isAtFields) this.stage.more.isOpen = true;
      if (this.downloading && !areSame(this.downloading, values)) this.downloading = undefined;
      this.file = this.downloading && solved.analysis?.download?.make?.();
      this.stage.update(ask, {
        play: solved.analysis?.play,
        values,
        turn: keys.get('turn'),
        place: keys.get('place'),
        controls: keys.view === 'figure' ? 'bare' : undefined,
        move: (to) => keys.set(to),
        pick: this.stage.isFullScreen ? undefined : (item) => this.pick(item),
        ...this.guessing.update(solved, ask),
      });
    });
  }

  protected override updated(): void {
    this.guessing.updated();
    const outcome = this.solver.takeOutcome();
    if (outcome) this.reveal(outcome);
    const { analysis, input } = this.solver.solved;
    if (analysis?.download && this.file?.value) {
      save(this.file.value, analysis.download.fileName);
      this.downloading = undefined; // the next update lets go of the file
    }
    const query = analysis?.answers[0].query;
    if (query?.value == null || query === this.announced || this.context.inputs.isHidden) return;
    this.announced = query;
    const detail = { problem: this.context.problem.id, input, answer: String(query.value) };
    tellHost(this, 'circlework-answer', detail);
  }

  private pick(item: bigint): void {
    const { keys, askNow } = this.context;
    const values = this.solver.solved.analysis?.play?.pick?.(item, askNow);
    if (!values) return;
    const { figure, placeBox } = this.stage;
    const place = figure?.hasMagnifier ? (placeBox.value ?? figure.current ?? item) : undefined;
    this.solver.form.change(values);
    // A new input would move the magnifier off what was clicked under it.
    keys.set({ place: place?.toString() });
  }

  private openExample({ values, turn, isFurther }: Example): void {
    const { keys } = this.context;
    this.solver.form.show(values);
    keys.set({ turn: keys.hidesAnswer ? null : (turn ?? null) });
    if (isFurther) this.solver.form.isAtExtras = true;
  }

  /** The statement and “More” share one place under the links. */
  private opened(toggle: Toggle): void {
    const { statement, stage, solver } = this;
    for (const other of [statement, stage.more]) other.isOpen &&= other === toggle;
    solver.form.isAtExtras = false;
    if (!stage.more.isOpen) solver.form.judge.boxClosed();
  }

  private requestFile(): void {
    this.downloading = this.context.inputs.values;
    this.file?.start();
  }

  protected override render(): Markup {
    const { context, solver, stage, guessing, statement: story } = this;
    const { keys, language, say } = context;
    if (keys.view === 'figure') return this.renderFigure();
    const { isHidden } = context.inputs;
    const { analysis } = solver.solved;
    const reported = analysis?.answers[0].query;
    const isOutside = analysis?.outsideOriginal && reported?.value !== undefined;
    const answer = solver.answer(guessing.concealed);
    const isAsking = keys.hidesAnswer && stage.isFullScreen;
    const beside = this.renderBeside(isAsking ? answer : nothing);
    const link = (toggle: Toggle, title: string): Markup =>
      toggle.button(title, { pressed: () => this.opened(toggle) });
    // Whatever a press below may add or take away comes last, so that it moves no control.
    return html`<div class="spread">
      ${solver.intro()}
      <div class="stack work">
        ${solver.fields()} ${isAsking ? nothing : answer}
        <div class="links">
          ${hidingSwitch(context)} ${exampleMenu(context, (example) => this.openExample(example))}
          ${link(story, statementWords[language].statement)} ${link(stage.more, say.more)}
        </div>
        ${testList(solver.form.judge, isHidden, context)} ${this.renderMore()}
        ${story.content(() => statement(context, isHidden))}
        ${isHidden ? nothing : [exampleNote(context), outsideNote(isOutside, context)]}
      </div>
      ${stage.figure ? figurePanel(stage, context, { reported, beside }) : vacantFigure}
    </div>`;
  }

  /** On the full screen, the class has nothing else to tell it the rule and the numbers. */
  private renderBeside(question: Markup): Markup {
    const { context, solver } = this;
    if (!this.stage.isFullScreen) return nothing;
    const givens = inBrief(context.problem, solver.solved.input, context.language);
    const lines = givens.split('; ').map((given) => html`<p class="value">${spaced(given)}</p>`);
    return html`${solver.intro()}<div>${lines}</div>${question}`;
  }

  /** Optional values that are in use stay in sight while the rest is closed. */
  private renderMore(): Markup {
    const { context, solver, stage } = this;
    const { words, say } = context;
    const { form, solved } = solver;
    const { analysis } = solved;
    const { isOpen } = stage.more;
    const { isHidden } = context.inputs;
    const told = isHidden ? undefined : analysis;
    const value = told?.answers[0].query.value;
    const halls = isOpen ? (analysis?.editor?.() ?? []) : [];
    return html`<div class="stack" ?hidden=${!isOpen && !solver.usesExtras}>
        ${solver.extras()} ${editor(halls, (values) => form.change(values))}
        ${furtherAnswers(told, context)}
      </div>
      <div class="stack" ?hidden=${!isOpen}>
        ${this.table.render(analysis && solved.input, isHidden)}
        ${playerOptions(stage, context)}
        <div class="links">
          ${themeSwitch(context)}
          ${value == null ? nothing : copyButton(String(value), context, '', say.copyAnswer)}
          ${download(told?.download, this.file, () => this.requestFile(), context)}
        </div>
        ${form.judge.isAtFields ? nothing : judgeBox(form.judge, context)}
        ${note(`${told ? words.click : ''} ${say.keys}`)}
      </div>`;
  }

  /** With no fields to stand beside, errors stand here. */
  private renderFigure(): Markup {
    const { context, solver, guessing } = this;
    const { keys, language, words, say } = context;
    const { readings, analysis } = solver.solved;
    const query = analysis?.answers[0].query;
    const failures = readings.flatMap(({ failure }) => failure ?? []);
    const isAsked = analysis && keys.hidesAnswer;
    return html`<div class="judge-box">${judgeRefusal(solver.form.judge, context)}</div>
    ${failures.map((failure) => alert(describeFailure(failure, language, words)))}
    ${analysis || failures.length > 0 ? nothing : alert(say.incomplete)}
    <div class=${isAsked ? 'stack asked' : 'bare'}>
      ${figurePanel(this.stage, context, { reported: query })}
      ${isAsked ? solver.answer(guessing.concealed) : [queryStatus(query, context), progress(this.queries, context)]}
    </div>`;
  }
}

defineOnce('circlework-explore', Explore);
