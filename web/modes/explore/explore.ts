import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { repeat } from 'lit/directives/repeat.js';
import { tellHost } from '../../host/events.js';
import { describeFailure } from '../../i18n/failure.js';
import { areSame, type Example, type Problem, type Values } from '../../problems/problem.js';
import { type Reading, type SolvedForm, solveForm } from '../../problems/solve-form.js';
import type { Task } from '../../tasks/task.js';
import { Tasks } from '../../tasks/tasks.js';
import { figurePanel } from '../../widgets/figure.js';
import { save } from '../../widgets/files.js';
import { alert, note, taskStatus } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { Stage } from '../../widgets/stage.js';
import { statement, statementWords } from '../../widgets/statement.js';
import { Toggle } from '../../widgets/toggle.js';
import { download, furtherAnswers, mainAnswer, outsideNote, progress } from './answers.js';
import { editor, fieldBox } from './fields.js';
import { Form } from './form.js';
import { Guessing } from './guess.js';
import { judgeBox, judgeRefusal } from './judge-text.js';
import { isExtra } from './more.js';
import { AnswerTable } from './table.js';
import { testList } from './test-list.js';
import { exampleMenu, exampleNote, hidingSwitch } from './toolbar.js';

/** The default mode: an input, its answer and its picture. */
class Explore extends Panel {
  /** The values whose file was asked for and is not saved yet. */
  @state() private downloading: Values | undefined;
  private readonly tasks = new Tasks(this);
  override readonly stage = new Stage(this);
  private readonly guessing = new Guessing(this, this.stage);
  private readonly statement = new Toggle(this);
  private readonly table = new AnswerTable(this, (values) => this.form.change(values));
  private readonly forms = new Map<Problem, Form>();
  private solved: SolvedForm = { readings: [], input: {}, analysis: undefined };
  /** As the form shows them, with a list of two in its letters. */
  private boxes: Reading[] = [];
  private file: Task<Blob> | undefined;
  private announced: Task | undefined;

  private get form(): Form {
    const form = this.forms.get(this.context.problem) ?? new Form(this, this.tasks);
    this.forms.set(this.context.problem, form);
    return form;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.downloading = undefined;
  }

  override openFiles(files: File[]): void {
    void this.form.judge.setFile(files, 'page');
  }

  protected override willUpdate(): void {
    const { core, keys, inputs, problem, language } = this.context;
    this.tasks.update(core, (ask) => {
      const { judge } = this.form;
      judge.update(ask); // first, since it may fill the form
      const { values } = inputs;
      this.solved = solveForm(problem, values, ask, language);
      this.boxes = this.solved.readings.flatMap((reading) =>
        this.form.letters.boxesOf(reading, ask),
      );
      this.form.more.update(this.boxes, !!judge.failure && !judge.isAtFields);
      if (this.downloading && !areSame(this.downloading, values)) this.downloading = undefined;
      this.file = this.downloading && this.solved.analysis?.download?.make?.();
      this.stage.update(ask, {
        play: this.solved.analysis?.play,
        values,
        turn: keys.get('turn'),
        place: keys.get('place'),
        move: (to) => keys.set(to),
        pick: (item) => this.pick(item),
        ...this.guessing.update(this.solved, ask),
      });
    });
  }

  protected override updated(): void {
    this.guessing.updated();
    const outcome = this.form.judge.takeOutcome();
    if (outcome) this.reveal(outcome);
    const { analysis, input } = this.solved;
    if (analysis?.download && this.file?.value) {
      save(this.file.value, analysis.download.fileName);
      this.downloading = undefined; // the next update lets go of the file
    }
    const task = analysis?.answers[0].task;
    if (task?.value === undefined || task === this.announced || this.guessing.isHidden) return;
    this.announced = task;
    const detail = { problem: this.context.problem.id, input, answer: String(task.value) };
    tellHost(this, 'circlework-answer', detail);
  }

  private pick(item: bigint): void {
    const { keys, askNow } = this.context;
    const values = this.solved.analysis?.play?.pick?.(item, askNow);
    if (!values) return;
    const { figure, placeBox } = this.stage;
    const place = figure?.hasMagnifier ? (placeBox.value ?? figure.current ?? item) : undefined;
    this.form.change(values);
    // A new input would move the magnifier off what was clicked under it.
    keys.set({ place: place?.toString() });
  }

  private openExample({ values, turn, isFurther }: Example): void {
    const { keys } = this.context;
    this.form.show(values);
    keys.set({ turn: keys.hidesAnswer ? null : (turn ?? null) });
    if (isFurther) this.form.more.isOpen = true;
  }

  private requestFile(): void {
    this.downloading = this.context.inputs.values;
    this.file?.start();
  }

  protected override render(): Markup {
    const { context, solved, form, guessing } = this;
    const { keys, inputs, words, language, say } = context;
    if (keys.view === 'figure') return this.renderFigure();
    const { isHidden } = guessing;
    const restore = inputs.canRestore
      ? html`<p><button type="button" @click=${() => form.restore()}>${say.undoFill}</button></p>`
      : nothing;
    const isOutside =
      solved.analysis?.outsideOriginal && solved.analysis.answers[0].task.value !== undefined;
    // After a paste, the button is the sign that other fields have changed too.
    const isFromText = form.judge.opened !== undefined;
    return html`<div class="explore ${keys.hidesAnswer ? 'asking' : ''}">
      <div class="stack">
        <p part="statement"><span class="rules">${words.rules}</span> <b>${words.question}</b></p>
        <div class="buttons toolbar">
          ${this.statement.button(statementWords[language].statement)}
          ${exampleMenu(context, (example) => this.openExample(example))} ${hidingSwitch(context)}
        </div>
        ${this.statement.content(() => statement(context, isHidden))}
        <div class="fields" part="fields">${this.renderFields(false)}</div>
        ${form.judge.isAtFields ? judgeBox(form.judge, context) : nothing}
        ${isFromText ? restore : nothing} ${taskStatus(form.judge.pending, context)}
        ${mainAnswer({ ...solved, readings: this.boxes }, form.judge, guessing, context)}
        ${progress(this.tasks, context)}
      </div>
      ${figurePanel(this.stage, context, solved.analysis?.answers[0].task)}
      <div class="stack">
        ${isHidden ? nothing : [exampleNote(context), outsideNote(isOutside, context)]}
        ${testList(form.judge, isHidden, context)}
        ${this.table.render(solved.analysis && solved.input, isHidden)}
        ${isFromText ? nothing : restore} ${form.more.render(say.more, this.renderMore())}
      </div>
    </div>`;
  }

  /** Keyed, so that a box keeps the focus when a list turns into its letters. */
  private renderFields(areExtra: boolean): unknown {
    return repeat(
      this.boxes.filter((reading) => isExtra(reading) === areExtra),
      ({ box }) => box.key,
      (reading) => fieldBox(reading, this.context, this.form),
    );
  }

  private renderMore(): Markup {
    const { context, form } = this;
    const { words, say } = context;
    const { analysis } = this.solved;
    const told = this.guessing.isHidden ? undefined : analysis;
    return html`<div class="fields">${this.renderFields(true)}</div>
      ${furtherAnswers(told, context)}
      ${form.more.isOpen && analysis?.editor ? editor(analysis.editor(), (values) => form.change(values)) : nothing}
      ${download(told?.download, this.file, () => this.requestFile(), context)}
      ${form.judge.isAtFields ? nothing : judgeBox(form.judge, context)}
      ${note(`${(told && words.click) ?? ''} ${say.keys}`)}`;
  }

  /** With no fields to stand beside, errors stand here. */
  private renderFigure(): Markup {
    const { context, solved, form, guessing } = this;
    const { keys, language, words, say } = context;
    const { readings, analysis } = solved;
    const task = analysis?.answers[0].task;
    const failures = readings.flatMap(({ failure }) => failure ?? []);
    const isAsked = analysis && keys.hidesAnswer;
    return html`<div class="judge-box">${judgeRefusal(form.judge, context)}</div>
    ${failures.map((failure) => alert(describeFailure(failure, language, words)))}
    ${analysis || failures.length > 0 ? nothing : alert(say.incomplete)}
    <div class=${isAsked ? 'stack asking' : nothing}>
    ${figurePanel(this.stage, context, task)}
    ${isAsked ? html`<p><b>${words.question}</b></p>${mainAnswer(solved, form.judge, guessing, context)}` : taskStatus(task, context)}
    </div>
    ${progress(this.tasks, context)}`;
  }
}

defineOnce('circlework-explore', Explore);
