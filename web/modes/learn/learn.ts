import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { describeCause, type Failure } from '../../i18n/failure.js';
import { shortened } from '../../i18n/language.js';
import { givensOf, inOneLine } from '../../problems/givens.js';
import { Tasks } from '../../tasks/tasks.js';
import { quietMenu } from '../../widgets/controls.js';
import { figurePanel } from '../../widgets/figure.js';
import { Solver } from '../../widgets/form/solver.js';
import { testList } from '../../widgets/form/test-list.js';
import { intro } from '../../widgets/intro.js';
import { alert, spaced, working } from '../../widgets/notes.js';
import { readNumberBox } from '../../widgets/number-box.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { type Position, Stage } from '../../widgets/stage.js';
import { type Ending, programs } from './programs.js';
import { type ShownStep, stepsOf } from './steps.js';
import { learnWords } from './words.js';

const maxShownValue = 60;

/** Keeps a line from ending inside “10 mod 3 = 1”. */
function withWholeSums(text: string): Markup[] {
  return text
    .split(/((?:[^ ]+ (?:[−+=%·/]|mod) )+[^ ]+)/)
    .map((part, i) => (i % 2 ? html`<span class="unbroken">${spaced(part)}</span>` : spaced(part)));
}

/** mode="learn": plays any problem's steps. */
class Learn extends Panel {
  @state() private position: Position = { turn: null, place: null };
  @state() private ending: Ending = 'cpp';
  private readonly tasks = new Tasks(this);
  override readonly stage = new Stage(this);
  private readonly solver = new Solver(this, this.tasks);
  private steps: ShownStep[] = [];
  private index = 0;
  private failure: Failure | undefined;
  /** The step and the numbers that `position` belongs to. */
  private shown = '';
  /** A step plays when a button leads to it. A link opens on its finished picture. */
  private playsNext = false;

  override openFiles(files: File[]): void {
    void this.solver.form.judge.setFile(files, 'page');
  }

  protected override willUpdate(): void {
    const { core, keys, problem } = this.context;
    this.tasks.update(core, (ask) => {
      this.solver.update(ask);
      this.steps = stepsOf(this.context, this.solver.solved, ask);
      const count = this.steps.length;
      const { value = 1n, failure } = readNumberBox(
        ask,
        'step',
        keys.get('step') ?? '',
        1n,
        BigInt(count),
      );
      this.index = (failure?.reason === 'above-maximum' ? count : Number(value)) - 1;
      this.failure = failure;
      const { play, values = {}, isOwn } = this.steps[this.index] ?? {};
      const shown = [problem.id, this.index, ...Object.values(values)].join(' ');
      if (shown !== this.shown) this.position = { turn: null, place: null };
      this.shown = shown;
      this.stage.update(ask, {
        ...this.position,
        play,
        values: { shown },
        pick: isOwn && play?.pick ? (item) => this.pick(item) : undefined,
        move: (to) => {
          this.position = { ...this.position, ...to };
        },
      });
    });
  }

  protected override updated(): void {
    const outcome = this.solver.takeOutcome();
    if (outcome) this.reveal(outcome);
    if (!this.playsNext) return;
    this.playsNext = false;
    this.stage.player.playThrough();
  }

  private pick(item: bigint): void {
    const values = this.solver.solved.analysis?.play?.pick?.(item, this.context.askNow);
    if (values) this.solver.form.change(values);
  }

  private open(index: number): void {
    if (!this.steps[index]) return;
    this.playsNext = true;
    this.context.keys.set({ step: String(index + 1) });
    this.requestUpdate();
  }

  private navigation(): Markup {
    const { index, steps } = this;
    const { language, say } = this.context;
    const words = learnWords[language];
    const menu = quietMenu({
      name: 'step',
      label: words.steps,
      text: words.step(index + 1, steps.length),
      items: steps.map(({ words: [title] }, i) => `${i + 1}. ${title}`),
      chosen: index,
      choose: (chosen) => this.open(chosen),
    });
    return html`<div class="steps">
      <button type="button" aria-disabled=${index === 0} @click=${() => this.open(index - 1)}>${say.previous}</button>
      ${menu}
      <button type="button" class="primary" aria-disabled=${index === steps.length - 1} @click=${() => this.open(index + 1)}>${say.next}</button>
    </div>`;
  }

  private numbers({ values, isOwn }: ShownStep): Markup {
    const { keys, problem, language } = this.context;
    const say = learnWords[language];
    const brief = Object.entries(values).map(([key, value]) => [
      key,
      shortened(value, maxShownValue),
    ]);
    const givens = inOneLine(givensOf(problem, Object.fromEntries(brief), language));
    const whose = isOwn ? say.own : keys.hidesAnswer ? say.hidden : say.others;
    return html`<p class="note">${withWholeSums(`${whose}: ${givens}.`)}</p>`;
  }

  /** The user's own numbers and their answer. A figure has them only to say what is wrong with a file. */
  private renderForm(): Markup {
    const { context, solver } = this;
    const { keys } = context;
    const { judge } = solver.form;
    if (keys.view === 'figure' && !judge.isAtFields) return nothing;
    const standIn = keys.hidesAnswer ? html`<div class="value">?</div>` : undefined;
    return html`<div class="stack work">
      ${solver.fields()} ${solver.usesExtras ? solver.extras() : nothing} ${solver.answer({ standIn })}
      ${testList(judge, keys.hidesAnswer, context)}
    </div>`;
  }

  protected override render(): Markup {
    const { context, index, steps, failure } = this;
    const { keys, problem, language } = context;
    const step = steps[index];
    if (!step) return nothing;
    const [title, text] = step.words;
    const { formula } = problem.lesson.words[language];
    const hasPrograms = index === steps.length - 1 && !keys.hidesSolutions;
    const choose = (ending: Ending): void => {
      this.ending = ending;
    };
    const lesson = html`${this.navigation()}
      ${failure ? alert(`${learnWords[language].steps}: ${describeCause(failure, language)}`) : nothing}
      <div class="stack" part="step" data-value=${index + 1} data-count=${steps.length} aria-live="polite">
        <h3>${title}</h3>
        <p>${withWholeSums(text)}</p>
      </div>
      ${step.hasFormula ? html`<p class="formula" part="formula">${formula.join('\n')}</p>` : nothing}
      ${this.numbers(step)} ${step.working ? working(step.working) : nothing}`;
    return html`<div class="spread learn">
      ${intro(context)} ${this.renderForm()}
      <div class="stack lesson">${this.stage.isFullScreen ? nothing : lesson}</div>
      ${figurePanel(this.stage, context, { beside: lesson })}
      ${hasPrograms ? programs(context, this.ending, choose) : nothing}
    </div>`;
  }
}

defineOnce('circlework-learn', Learn);
