import { html } from 'lit';
import { tellHost } from '../../host/events.js';
import { describeFailure, type Failure } from '../../i18n/failure.js';
import {
  defaultCount,
  defaultSeed,
  mistakesIn,
  type Question,
  questionOf,
  randomSeed,
} from '../../judge/exercise.js';
import { describeMistake } from '../../judge/mistakes.js';
import type { Problem } from '../../problems/problem.js';
import { solveForm } from '../../problems/solve-form.js';
import type { Ask, Tasks } from '../../tasks/tasks.js';
import { alert, type Context, type Markup } from '../../widgets/notes.js';
import type { Stage, StageContent } from '../../widgets/stage.js';
import { type PracticeActions, practicePanel, type TaskView } from './panel.js';
import { type Attempt, Session } from './session.js';
import { practiceWords } from './words.js';

/** mode="practice": seeded tasks, one reply to each, and then the lesson. */
export class Practice implements PracticeActions {
  /** Kept while the pupil is elsewhere, so that leaving does not give a second try. */
  private readonly sessions = new Map<string, Session>();
  private view: TaskView | undefined;
  private failure: Failure | undefined;
  private replyFailure: Failure | undefined;
  /** The turn shown once the task is settled, and whether it is a turn of the pupil's reply. */
  private turn: string | null = null;
  private showsReply = false;

  constructor(
    private readonly element: HTMLElement,
    private readonly tasks: Tasks,
    private readonly stage: Stage,
    private readonly changed: () => void,
  ) {}

  update(ask: Ask, { problem, language }: Context): StageContent | undefined {
    const session = this.sessionFor(problem, ask);
    const exercise = session?.exercises[session.index];
    if (session !== this.view?.session) this.leaveTask();
    this.view = undefined;
    if (!session || !exercise) return undefined;

    const question = questionOf(problem, exercise, ask, language);
    const { reply, isRight } = session.attempt ?? {};
    const wrong = isRight ? undefined : reply;
    const replay =
      wrong === undefined || question.turn > 0n
        ? undefined
        : problem.replay(wrong, question.read, ask);
    const mistakes = wrong === undefined ? [] : mistakesIn(problem, exercise, wrong, ask);
    this.view = {
      problem,
      session,
      question,
      mistakes: mistakes.map((id) => describeMistake(problem.id, id, language)),
      canReplay: replay !== undefined,
      showsReply: this.showsReply,
      replyFailure: this.replyFailure,
    };
    if (!session.attempt) return this.puzzle(question);

    const played = this.showsReply ? replay : undefined;
    const analysis = played
      ? solveForm(problem, { ...exercise.values, ...played.values }, ask, language).analysis
      : question.analysis;
    const last = analysis?.play?.lastTurn ?? 0n;
    const wanted = played?.turn ?? (question.turn > 0n ? question.turn + 1n : last);
    return {
      play: analysis?.play,
      turn: this.turn ?? String(wanted < last ? wanted : last),
      setTurn: (text) => {
        this.turn = text;
        this.changed();
      },
    };
  }

  render(context: Context): Markup {
    if (this.view) return practicePanel(this.view, this, this.stage, context);
    const { language } = context;
    const startAfresh = (): void => {
      this.element.removeAttribute('count');
      this.element.setAttribute('seed', randomSeed());
    };
    return html`${alert(this.failure ? describeFailure(this.failure, language) : '')}
      <button type="button" @click=${startAfresh}>${practiceWords[language].newTasks}</button>`;
  }

  type(text: string): void {
    if (this.view) this.view.session.typed = text;
    this.replyFailure = undefined;
    this.changed();
  }

  /** What Enter and the main button do. */
  proceed(): void {
    if (!this.view) return;
    const { session, question } = this.view;
    if (session.isOver) {
      this.element.setAttribute('seed', randomSeed());
      this.reveal('[part=task]');
    } else if (session.attempt) {
      session.advance();
      this.leaveTask();
      this.reveal('[part=task]');
    } else {
      // A reply that cannot be read is not a try.
      const { value: reply, failure } = this.tasks.askNow('readNumber', 'reply', session.typed);
      this.replyFailure = failure;
      if (reply !== undefined) this.settle({ reply, isRight: reply === question.answer });
    }
    this.changed();
  }

  giveUp(): void {
    this.settle({ isRight: false });
  }

  switchReplay(): void {
    const { showsReply } = this;
    this.leaveTask();
    this.showsReply = !showsReply;
    this.reveal('figure');
  }

  private puzzle({ analysis, turn }: Question): StageContent {
    const pick = (item: bigint): void => {
      this.type(String(item));
      this.proceed();
    };
    return {
      play: analysis.play,
      turn: String(turn),
      pick: turn > 0n ? pick : undefined,
      isPuzzle: true,
    };
  }

  private sessionFor({ id }: Problem, ask: Ask): Session | undefined {
    const seed = ask('readNumber', 'seed', this.element.getAttribute('seed') || defaultSeed);
    const count = ask('readNumber', 'count', this.element.getAttribute('count') || defaultCount);
    this.failure = seed.failure ?? count.failure;
    if (seed.value === undefined || count.value === undefined) return undefined;
    const exercises = ask('makeExercises', id, seed.value, count.value);
    this.failure = exercises.failure;
    if (!exercises.value) return undefined;
    const key = [id, seed.value, count.value].join();
    const session = this.sessions.get(key) ?? new Session(seed.value, exercises.value);
    this.sessions.set(key, session);
    return session;
  }

  private settle(attempt: Attempt): void {
    if (!this.view || this.view.session.attempt) return;
    const { problem, session, question } = this.view;
    session.settle(attempt);
    this.leaveTask();
    if (question.turn > 0n) this.stage.player.animate();
    this.reveal('.verdict');
    const { seed, score, exercises } = session;
    const detail = { problem: problem.id, seed: String(seed), score, max: exercises.length };
    tellHost(this.element, 'circlework-score', detail);
  }

  /** On a phone, what the pupil has just asked for may be off the screen. */
  private reveal(selector: string): void {
    requestAnimationFrame(() =>
      this.element.shadowRoot?.querySelector(selector)?.scrollIntoView({ block: 'nearest' }),
    );
  }

  private leaveTask(): void {
    this.turn = null;
    this.showsReply = false;
    this.replyFailure = undefined;
    if (this.view) this.stage.rewind();
  }
}
