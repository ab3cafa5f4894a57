import { html } from 'lit';
import { state } from 'lit/decorators/state.js';
import { refusal } from '../../engine/errors.js';
import { tellHost } from '../../host/events.js';
import { describeFailure, type Failure } from '../../i18n/failure.js';
import {
  defaultCount,
  defaultSeed,
  type Exercise,
  mistakesIn,
  questionOf,
  randomSeed,
} from '../../judge/exercise.js';
import { describeMistake } from '../../judge/mistakes.js';
import { solveForm } from '../../problems/solve-form.js';
import { type Ask, Tasks } from '../../tasks/tasks.js';
import { alert } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { Stage, type StageContent } from '../../widgets/stage.js';
import { type Attempt, freshSession, freshTask, type Session, scoreOf } from './session.js';
import { type PracticeActions, type TaskView, taskView } from './task-view.js';
import { practiceWords } from './words.js';

/** The tasks that the keys name. */
interface TaskSet {
  name: string;
  seed: bigint;
  exercises: Exercise[];
}

/** mode="practice": seeded tasks, one reply to each, and then the lesson. */
class Practice extends Panel implements PracticeActions {
  /** By their set's name. Kept while the pupil is elsewhere, so that leaving gives no second try. */
  @state() private sessions: Record<string, Session> = {};
  private readonly tasks = new Tasks(this);
  override readonly stage = new Stage(this);
  private set: TaskSet | undefined;
  private failure: Failure | undefined;
  private view: TaskView | undefined;

  private get session(): Session {
    return this.sessions[this.set?.name ?? ''] ?? freshSession;
  }

  type(typed: string): void {
    this.change({ typed, failure: undefined });
  }

  override openFiles(): void {
    this.change({ failure: refusal('syntax', 'no-file-wanted', 'reply') });
    this.reveal('[role=alert]');
  }

  next(takesFocus: boolean): void {
    const { attempts, index } = this.session;
    if (index >= attempts.length) return;
    if (attempts.length === this.view?.count) this.context.keys.set({ seed: randomSeed() });
    else this.change({ ...freshTask, index: index + 1 });
    if (takesFocus) this.querySelector<HTMLElement>('#reply')?.focus({ preventScroll: true });
    this.reveal('[part=task]');
  }

  check(): void {
    const { attempts, index, typed } = this.session;
    if (index < attempts.length) return;
    // A reply that cannot be read is not a try.
    const { value: reply, failure } = this.context.askNow('readNumber', 'reply', typed);
    if (reply === undefined) this.change({ failure });
    else this.settle({ reply, isRight: reply === this.view?.question.answer });
  }

  giveUp(): void {
    this.settle({ isRight: false });
  }

  switchReplay(): void {
    this.stage.player.pause();
    this.change({ showsReply: !this.session.showsReply, turn: null, place: null });
    this.reveal('figure');
  }

  protected override willUpdate(): void {
    this.tasks.update(this.context.core, (ask) => {
      this.set = this.findSet(ask);
      this.view = undefined;
      const exercise = this.set?.exercises[this.session.index];
      const blank = { play: undefined, values: {}, turn: null, place: null };
      this.stage.update(ask, exercise ? this.showTask(exercise, ask) : blank);
    });
  }

  protected override render(): Markup {
    const { context, view, failure } = this;
    if (view) return taskView(view, this, this.stage, context);
    const { keys, language } = context;
    return html`${alert(failure ? describeFailure(failure, language) : '')}
      <button type="button" @click=${() => keys.set({ count: null, seed: randomSeed() })}>${practiceWords[language].newTasks}</button>`;
  }

  private findSet(ask: Ask): TaskSet | undefined {
    const { keys, problem } = this.context;
    const seed = ask('readNumber', 'seed', keys.get('seed') || defaultSeed);
    const count = ask('readNumber', 'count', keys.get('count') || defaultCount);
    this.failure = seed.failure ?? count.failure;
    if (seed.value === undefined || count.value === undefined) return undefined;
    const { value: exercises, failure } = ask('makeExercises', problem.id, seed.value, count.value);
    this.failure = failure;
    const name = [problem.id, seed.value, count.value].join();
    return exercises && { name, seed: seed.value, exercises };
  }

  private showTask(exercise: Exercise, ask: Ask): StageContent {
    const { session } = this;
    const { problem, language } = this.context;
    const question = questionOf(problem, exercise, ask, language);
    const asksNext = question.turn > 0n;
    const attempt = session.attempts[session.index];
    const wrong = attempt?.isRight ? undefined : attempt?.reply;
    const replay =
      wrong === undefined || asksNext ? undefined : problem.replay(wrong, question.read, ask);
    const mistakes = wrong === undefined ? [] : mistakesIn(problem, exercise, wrong, ask);
    this.view = {
      session,
      count: this.set?.exercises.length ?? 0,
      question,
      mistakes: mistakes.map((id) => describeMistake(problem.id, id, language)),
      canReplay: replay !== undefined,
    };

    const played = session.showsReply ? replay : undefined;
    const values = { ...exercise.values, ...played?.values };
    const { play } =
      (played && solveForm(problem, values, ask, language).analysis) ?? question.analysis;
    const content: StageContent = { ...session, play, values, move: (to) => this.change(to) };
    if (!attempt) {
      const pick = asksNext ? (item: bigint): void => this.reply(item) : undefined;
      return { ...content, turn: String(question.turn), pick, hides: 'future', controls: 'none' };
    }
    const last = play?.lastTurn ?? 0n;
    const wanted = played?.turn ?? (asksNext ? question.turn + 1n : last);
    return { ...content, turn: session.turn ?? String(wanted < last ? wanted : last) };
  }

  private reply(item: bigint): void {
    this.type(String(item));
    this.check();
  }

  private settle(attempt: Attempt): void {
    const { set, view } = this;
    const { attempts, index, typed } = this.session;
    if (!set || !view || index < attempts.length) return;
    this.change({ ...freshTask, typed, attempts: [...attempts, attempt] });
    if (view.question.turn > 0n) this.stage.player.animate();
    this.reveal('.verdict');
    const { id } = this.context.problem;
    const detail = {
      problem: id,
      seed: String(set.seed),
      score: scoreOf(this.session),
      max: view.count,
    };
    tellHost(this, 'circlework-score', detail);
  }

  private change(changes: Partial<Session>): void {
    if (this.set)
      this.sessions = { ...this.sessions, [this.set.name]: { ...this.session, ...changes } };
  }
}

defineOnce('circlework-practice', Practice);
