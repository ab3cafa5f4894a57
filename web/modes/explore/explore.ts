import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { tellHost } from '../../host/events.js';
import { describeFailure } from '../../i18n/failure.js';
import { areSame, type Problem, type Values } from '../../problems/problem.js';
import { type SolvedForm, solveForm } from '../../problems/solve-form.js';
import type { Task } from '../../tasks/task.js';
import { Tasks } from '../../tasks/tasks.js';
import '../../teacher/homework/form.js';
import { homeworkWords } from '../../teacher/homework/words.js';
import { sharePanel } from '../../teacher/share/panel.js';
import { exportButtons } from '../../teacher/share/picture.js';
import { figurePanel } from '../../widgets/figure.js';
import { save } from '../../widgets/files.js';
import { Folds } from '../../widgets/folds.js';
import { alert, taskStatus } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { Stage } from '../../widgets/stage.js';
import { answers, download, progress } from './answers.js';
import { editor, fieldBox } from './fields.js';
import { Form } from './form.js';
import { judgeBox, judgeFold, judgeRefusal } from './judge-text.js';
import { examples, help, referenceSolutions, why } from './lesson.js';
import { testList } from './test-list.js';

/** The default mode: an input, its answer, and the lesson behind it. */
class Explore extends Panel {
  /** The values whose file was asked for and is not saved yet. */
  @state() private downloading: Values | undefined;
  private readonly tasks = new Tasks(this);
  private readonly stage = new Stage(this);
  private readonly folds = new Folds(this);
  private readonly forms = new Map<Problem, Form>();
  private solved: SolvedForm = { readings: [], input: {}, analysis: undefined };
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
      this.form.judge.update(ask); // first, since it may fill the form
      const { values } = inputs;
      this.solved = solveForm(problem, values, ask, language);
      if (this.downloading && !areSame(this.downloading, values)) this.downloading = undefined;
      this.file = this.downloading && this.solved.analysis?.download?.make?.();
      this.stage.update(ask, {
        play: this.solved.analysis?.play,
        values,
        turn: keys.get('turn'),
        place: keys.get('place'),
        move: (to) => keys.set(to),
        pick: (item) => this.pick(item),
      });
    });
  }

  protected override updated(): void {
    const outcome = this.form.judge.takeOutcome();
    if (outcome) this.reveal(outcome);
    const { analysis, input } = this.solved;
    if (analysis?.download && this.file?.value) {
      save(this.file.value, analysis.download.fileName);
      this.downloading = undefined; // the next update lets go of the file
    }
    const task = analysis?.answers[0].task;
    if (task?.value === undefined || task === this.announced) return;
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

  private requestFile(): void {
    this.downloading = this.context.inputs.values;
    this.file?.start();
  }

  protected override render(): Markup {
    const { context, solved, form } = this;
    const { keys, inputs, problem, language, say } = context;
    if (keys.get('view') === 'figure') return this.renderFigure();
    const { rules, question } = problem.words[language];
    const restore = inputs.canRestore
      ? html`<p><button type="button" @click=${() => form.restore()}>${say.undoFill}</button></p>`
      : nothing;
    // After a paste, the button is the sign that other fields have changed too.
    const isFromText = form.judge.opened !== undefined;
    return html`<div class="explore">
      <div class="stack">
        <p part="statement">${rules} ${question}</p>
        <div class="fields" part="fields">
          ${solved.readings.map((reading) => fieldBox(reading, context, form))}
        </div>
        ${form.judge.isAtFields ? judgeBox(form.judge, context) : nothing}
        ${isFromText ? restore : nothing} ${taskStatus(form.judge.pending, context)} ${this.renderEditor()}
        ${answers(solved, form.judge, context)} ${progress(this.tasks, context)}
      </div>
      ${figurePanel(this.stage, context, solved.analysis?.answers[0].task)}
      <div class="stack">
        <div class="buttons">
          <button type="button" @click=${() => form.show(problem.sample)}>${say.sample}</button>
          ${download(solved.analysis?.download, this.file, () => this.requestFile(), context)}
          ${isFromText ? nothing : restore}
        </div>
        ${testList(form.judge, context)}
        <div class="folds">${this.renderFolds()}</div>
      </div>
    </div>`;
  }

  /** With no fields to stand beside, errors stand here. */
  private renderFigure(): Markup {
    const { context } = this;
    const { readings, analysis } = this.solved;
    const task = analysis?.answers[0].task;
    const failures = readings.flatMap(({ failure }) => failure ?? []);
    return html`<div class="judge-box">${judgeRefusal(this.form.judge, context)}</div>
    ${failures.map((failure) => alert(describeFailure(failure, context.language)))}
    ${analysis || failures.length > 0 ? nothing : alert(context.say.incomplete)}
    ${figurePanel(this.stage, context, task)} ${taskStatus(task, context)}
    ${progress(this.tasks, context)}`;
  }

  /** Next to the fields that it changes, with nothing between that could push it about. */
  private renderEditor(): Markup {
    const { title, rows } = this.solved.analysis?.editor ?? {};
    if (!title || !rows) return nothing;
    return this.folds.render('editor', title, () =>
      editor(rows(), (values) => this.form.change(values)),
    );
  }

  private renderFolds(): Markup {
    const { context, folds, form } = this;
    const { keys, language, say } = context;
    const { analysis } = this.solved;
    const showsSolutions = keys.get('solutions') !== 'hidden';
    const homework = (): Markup =>
      html`<circlework-homework .context=${context}></circlework-homework>`;
    return html`
      ${folds.render('why', say.why, () => why(analysis, context))}
      ${folds.render('examples', say.examples, () => examples(context, (values) => form.show(values)))}
      ${showsSolutions ? folds.render('solutions', say.solutions, () => referenceSolutions(context)) : nothing}
      ${judgeFold(form.judge, context)}
      ${folds.render('share', say.share, () => html`${sharePanel(context)} ${exportButtons(this.stage.figure, context)}`)}
      ${showsSolutions ? folds.render('homework', homeworkWords[language].homework, homework) : nothing}
      ${folds.render('help', say.help, () => help(context))}`;
  }
}

defineOnce('circlework-explore', Explore);
