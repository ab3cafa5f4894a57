import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { describeCause, type Failure } from '../../core/i18n/failure.js';
import { Queries } from '../../core/queries/queries.js';
import type { Markup } from '../../core/widgets/context.js';
import { figurePanel } from '../../core/widgets/figure.js';
import { Solver } from '../../core/widgets/form/solver.js';
import { testList } from '../../core/widgets/form/test-list.js';
import { revealLink } from '../../core/widgets/guess-box.js';
import { keepLitLineInSight } from '../../core/widgets/listing.js';
import { alert, working } from '../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../core/widgets/panel.js';
import { type Position, Stage, type StageContent } from '../../core/widgets/stage.js';
import { Prediction } from './prediction.js';
import { lessonOf } from './problems.js';
import { Programs } from './programs.js';
import { navigation, stepText } from './step-text.js';
import { findStep, type ShownStep, stepsOf } from './steps.js';
import { learnWords } from './words.js';

/** mode="learn": plays any problem's steps. */
class Learn extends Panel {
  @state() private position: Position = { turn: null, place: null };
  /** A figure that has no `step` keeps its own for each problem, since that key would hide the text. */
  @state() private ownSteps: Record<string, string> = {};
  private readonly queries = new Queries(this);
  override readonly stage = new Stage(this);
  private readonly solver = new Solver(this, this.queries);
  private readonly prediction = new Prediction(this, this.stage.player);
  private readonly programs = new Programs(this);
  private steps: ShownStep[] = [];
  private index = 0;
  private failure: Failure | undefined;
  /** The step and the numbers that `position` belongs to. */
  private shown = '';
  /** A step starts from its beginning when a button leads to it. A link opens on its finished picture. */
  private isReached = false;

  override openFiles(files: File[]): void {
    void this.solver.form.judge.setFile(files, 'page');
  }

  protected override willUpdate(): void {
    const { context } = this;
    const { core, keys, inputs, problem } = context;
    this.queries.update(core, (ask) => {
      this.solver.update(ask);
      this.steps = stepsOf(context, this.solver.solved, inputs.isHidden, ask);
      const { index, failure } = findStep(
        this.steps,
        keys.get('step') ?? this.ownSteps[problem.id] ?? '',
        ask,
      );
      this.index = index;
      this.failure = failure;
      const step = this.steps[index];
      const shown = [problem.id, index, ...Object.values(step?.values ?? {})].join(' ');
      if (shown !== this.shown) {
        const waits = step?.predictions || (step?.trace && this.isReached);
        this.position = { turn: waits ? '0' : null, place: null };
        this.prediction.clear();
      }
      this.shown = shown;
      this.prediction.box.range = step?.items;
      this.stage.update(ask, {
        ...this.position,
        play: step?.play,
        values: { shown },
        pick: this.picking(step),
        move: (to) => {
          this.position = { ...this.position, ...to };
        },
        goOn: (by) => this.open(index + by),
        ...(this.isPictureAlone && {
          turn: keys.get('turn') ?? this.position.turn,
          place: keys.get('place'),
          move: (to) => keys.set(to),
          pick: undefined,
          controls: 'bare',
        }),
      });
    });
  }

  protected override updated(): void {
    const outcome = this.solver.takeOutcome();
    if (outcome) this.reveal(outcome);
    if (this.prediction.takeNews()) this.reveal('.prediction');
    keepLitLineInSight(this);
    // A program and a prediction go at the pupil's own pace.
    const { trace, predictions } = this.steps[this.index] ?? {};
    if (this.isReached && !trace && !predictions) this.stage.player.playThrough();
    this.isReached = false;
  }

  private get isPictureAlone(): boolean {
    const { keys } = this.context;
    return keys.view === 'figure' && keys.get('step') !== null;
  }

  private picking(step: ShownStep | undefined): StageContent['pick'] {
    if (step?.predictions) return (item) => this.prediction.box.enter(item);
    const pick = step?.isOwn && !this.stage.isFullScreen && step.play?.pick;
    if (!pick) return undefined;
    return (item) => this.solver.form.change(pick(item, this.context.askNow) ?? {});
  }

  private open(index: number): void {
    const step = this.steps[index];
    if (!step) return;
    this.isReached = true;
    const { keys, problem } = this.context;
    if (keys.view === 'figure') this.ownSteps = { ...this.ownSteps, [problem.id]: step.number };
    else keys.set({ step: step.number });
    this.requestUpdate();
  }

  /** The user's own numbers and their answer. A figure has them only to say what is wrong with a file. */
  private renderForm(): Markup {
    const { context, solver } = this;
    const { isHidden } = context.inputs;
    const { judge } = solver.form;
    if (context.keys.view === 'figure' && !judge.isAtFields) return nothing;
    return html`<div class="stack work">
      ${solver.fields()} ${solver.usesExtras ? solver.extras() : nothing}
      ${solver.answer({ standIn: isHidden ? revealLink(context) : undefined })}
      ${testList(judge, isHidden, context)}
    </div>`;
  }

  private renderFailure(): Markup {
    const { language } = this.context;
    const cause = this.failure && describeCause(this.failure, language);
    return cause ? alert(`${learnWords[language].steps}: ${cause}`) : nothing;
  }

  private renderStep(step: ShownStep): Markup {
    const { context, index, steps, stage } = this;
    const { keys, problem, language } = context;
    const { formula } = lessonOf(problem).words[language];
    const trace = keys.hidesSolutions ? undefined : step.trace;
    return html`${navigation(steps, index, (to) => this.open(to), context)}
      ${this.renderFailure()}
      ${stepText(step, steps, context)}
      ${step.predictions ? this.prediction.render(step.predictions) : nothing}
      ${step.hasFormula ? html`<p class="formula" part="formula">${formula.join('\n')}</p>` : nothing}
      ${trace ? this.programs.traced(trace, stage.player.turn) : nothing}
      ${step.working ? working(step.working) : nothing}`;
  }

  protected override render(): Markup {
    const { context, stage, solver } = this;
    const step = this.steps[this.index];
    if (!step) return nothing;
    if (this.isPictureAlone)
      return html`${this.renderFailure()}<div class="bare">${figurePanel(stage, context)}</div>`;
    const lesson = this.renderStep(step);
    return html`<div class="spread learn">
      ${solver.intro()} ${this.renderForm()}
      <div class="stack lesson">${stage.isFullScreen ? nothing : lesson}</div>
      ${figurePanel(stage, context, { beside: lesson })}
      ${step.working && !context.keys.hidesSolutions ? this.programs.all() : nothing}
    </div>`;
  }
}

defineOnce('circlework-learn', Learn);
