import { html, nothing } from 'lit';
import { tellHost } from '../../host/events.js';
import { describeFailure } from '../../i18n/failure.js';
import { readValues, writeValues } from '../../keys/keys.js';
import type { Problem, Values } from '../../problems/problem.js';
import { type SolvedForm, solveForm } from '../../problems/solve-form.js';
import type { Task } from '../../tasks/task.js';
import type { Ask, Tasks } from '../../tasks/tasks.js';
import { HomeworkForm } from '../../teacher/homework/form.js';
import { sharePanel } from '../../teacher/share/panel.js';
import { Downloader } from '../../widgets/download.js';
import { exportButtons, figurePanel } from '../../widgets/figure.js';
import { Folds } from '../../widgets/fold.js';
import { alert, type Context, type Markup, taskStatus } from '../../widgets/notes.js';
import type { Stage, StageContent } from '../../widgets/stage.js';
import { practiceWords } from '../practice/words.js';
import { answers, download, progress } from './answers.js';
import { editor, fieldBox } from './fields.js';
import { Form } from './form.js';
import { judgeText } from './judge-text.js';
import { examples, help, referenceSolutions, why } from './lesson.js';
import { testList } from './test-list.js';

/** The default mode: an input, its answer, and the lesson behind it. */
export class Explorer {
  private readonly downloader: Downloader;
  private readonly folds: Folds;
  private readonly homework: HomeworkForm;
  private readonly forms = new Map<Problem, Form>();
  private solution: SolvedForm = { readings: [], input: {}, analysis: undefined };
  private announced: Task | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly tasks: Tasks,
    private readonly stage: Stage,
    private readonly changed: () => void,
  ) {
    this.downloader = new Downloader(changed);
    this.folds = new Folds(changed);
    this.homework = new HomeworkForm(tasks, changed);
  }

  formOf(problem: Problem): Form {
    const form =
      this.forms.get(problem) ??
      new Form(problem, this.tasks, {
        read: () => readValues(this.element, problem),
        write: (values) => {
          this.downloader.forget();
          this.stage.player.pause();
          writeValues(this.element, problem, values);
        },
        changed: this.changed,
      });
    this.forms.set(problem, form);
    return form;
  }

  update(ask: Ask, { problem, language }: Context): StageContent {
    const { element, tasks } = this;
    const form = this.formOf(problem);
    form.judge.update(ask); // first, since it may fill the form
    form.draft = readValues(element, problem);
    this.solution = solveForm(problem, form.draft, ask, language);
    this.downloader.update(this.solution.analysis?.download);
    const play = this.solution.analysis?.play;
    return {
      play,
      turn: element.getAttribute('turn'),
      setTurn: (text) => element.setAttribute('turn', text),
      pick: (item) => this.keepingMagnifier(() => form.change(play?.pick?.(item, tasks.askNow))),
    };
  }

  /** Tells the host page of an answer that it has not been told of. */
  announce({ id }: Problem): void {
    const task = this.solution.analysis?.answers[0].task;
    if (task?.value === undefined || task === this.announced) return;
    this.announced = task;
    const detail = { problem: id, input: this.solution.input, answer: String(task.value) };
    tellHost(this.element, 'circlework-answer', detail);
  }

  render(context: Context): Markup {
    const { problem, language, say } = context;
    const { rules, question } = problem.words[language];
    const { solution, tasks } = this;
    const form = this.formOf(problem);
    return html`<div class="explore">
      <div class="stack">
        <p part="statement">${rules} ${question}</p>
        <div class="fields" part="fields">
          ${solution.readings.map((reading) => fieldBox(reading, context, form))}
        </div>
        ${answers(solution, context)} ${progress(tasks, context)}
      </div>
      ${figurePanel(this.stage, context, solution.analysis?.answers[0].task)}
      <div class="stack">
        <div class="buttons">
          <button type="button" @click=${() => form.show(problem.sample)}>${say.sample}</button>
          ${form.replaced ? html`<button type="button" @click=${() => form.undoFill()}>${say.undoFill}</button>` : nothing}
          ${download(solution.analysis?.download, this.downloader, context)}
        </div>
        ${testList(form.judge, form.draft, context)}
        <div class="folds">${this.renderFolds(form, context)}</div>
      </div>
    </div>`;
  }

  /** With no fields to stand beside, errors stand here. */
  renderFigure(context: Context): Markup {
    const { readings, analysis } = this.solution;
    const task = analysis?.answers[0].task;
    const failures = readings.flatMap(({ failure }) => failure ?? []);
    return html`${failures.map((failure) => alert(describeFailure(failure, context.language)))}
    ${analysis || failures.length > 0 ? nothing : alert(context.say.incomplete)}
    ${figurePanel(this.stage, context, task)} ${taskStatus(task, context)}
    ${progress(this.tasks, context)}`;
  }

  private renderFolds(form: Form, context: Context): Markup {
    const { folds, element } = this;
    const { say } = context;
    const { analysis } = this.solution;
    const { title, rows } = analysis?.editor ?? {};
    const change = (values: Values): void => form.change(values);
    const showsSolutions = element.getAttribute('solutions') !== 'hidden';
    return html`
      ${title && rows ? folds.render('editor', title, () => editor(rows(), change)) : nothing}
      ${folds.render('why', say.why, () => why(analysis, context))}
      ${folds.render('examples', say.examples, () => examples(context, (values) => form.show(values)))}
      ${showsSolutions ? folds.render('solutions', say.solutions, () => referenceSolutions(context)) : nothing}
      ${judgeText(form.judge, context, (file) => form.openFile(file))}
      ${folds.render('share', say.share, () => html`${sharePanel(element, context)} ${exportButtons(this.stage.figure, context)}`)}
      ${showsSolutions ? folds.render('homework', practiceWords[context.language].homework, () => this.homework.render(context)) : nothing}
      ${folds.render('help', say.help, () => help(context))}`;
  }

  /** A click under the magnifier changes the turn, which would move it off what was clicked. */
  private keepingMagnifier(change: () => void): void {
    const { stage } = this;
    const { hasMagnifier, current } = stage.figure ?? {};
    if (hasMagnifier && !stage.placeText && current !== undefined) stage.magnify(String(current));
    change();
  }
}
