import { html } from 'lit';
import { refusal } from '../../core/engine/errors.js';
import { tellHost } from '../../core/host/events.js';
import { describeFailure } from '../../core/i18n/failure.js';
import { type Ask, Queries } from '../../core/queries/queries.js';
import type { Markup } from '../../core/widgets/context.js';
import { alert } from '../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../core/widgets/panel.js';
import { replayed, Stage, type StageContent } from '../../core/widgets/stage.js';
import { judgeEngine } from '../judge/engine.js';
import { type Exercise, exercisesOf, keysOfSet, mistakesIn, questionOf } from './exercise.js';
import { type ExerciseView, exerciseView, type PracticeActions } from './exercise-view.js';
import { learner } from './learner.js';
import { practiceOf } from './problems.js';
import { followTab, randomSeed, takeNewSeed } from './seeds.js';
import {
  freshExercise,
  freshLook,
  freshSession,
  maxReplies,
  restored,
  type Session,
  scoreOf,
  spelled,
} from './session.js';
import { openSet, progressName } from './set.js';
import { practiceWords } from './words.js';

/** mode="practice": seeded exercises, a point for a right first reply, and a hint after a wrong one. */
class Practice extends Panel implements PracticeActions {
  /** The progress in each set, by its name. It has more than is stored, such as the picture's turn. */
  private readonly sessions = new Map<string, Session>();
  /** What was stored for each set when this element last read or wrote it. */
  private readonly stored = new Map<string, string>();
  private readonly queries = new Queries(this);
  override readonly stage = new Stage(this);
  private set = { name: '', seed: '', count: 0 };
  private made = { name: '', round: 0, exercises: [] as Exercise[] };
  /** The exercise on screen, or why the keys name none. */
  private view: ExerciseView | string = '';

  private get session(): Session {
    return this.sessions.get(this.set.name) ?? freshSession;
  }

  type(typed: string): void {
    this.change({ typed, failure: undefined });
  }

  override openFiles(): void {
    this.change({ failure: refusal('syntax', 'no-file-wanted', 'reply') });
    this.reveal('[role=alert]');
  }

  next(takesFocus: boolean): void {
    const { hasEnded, index } = this.session;
    if (!hasEnded) return;
    if (index + 1 === this.set.count) takeNewSeed(this.context.keys);
    else this.change({ ...freshExercise, index: index + 1 });
    this.showStart(takesFocus);
  }

  restart(takesFocus: boolean): void {
    const { session } = this;
    this.change(
      session.marks
        ? { ...freshSession, round: session.round + 1, cleared: session }
        : { ...session.cleared },
    );
    this.showStart(takesFocus);
  }

  check(): void {
    const { view } = this;
    const { hasEnded, replies, typed } = this.session;
    if (hasEnded || typeof view === 'string') return;
    const { value: reply, failure } = this.context.askNow('readNumber', 'reply', typed);
    // A reply that cannot be read is not a try, and neither is the same one again.
    if (reply === undefined) this.change({ failure });
    else if (!replies.includes(reply)) {
      const isRight = reply === view.question.answer;
      const isLast = isRight || replies.length + 1 >= maxReplies;
      this.settle({ replies: [...replies, reply], hasEnded: isLast }, isRight);
      if (!isLast) this.querySelector<HTMLInputElement>('#reply:focus')?.select();
      else if (view.question.turn > 0n) this.stage.player.animate();
    }
  }

  giveUp(takesFocus: boolean): void {
    if (this.session.hasEnded) return;
    this.settle({ hasEnded: true }, false);
    if (takesFocus) this.focusReply();
  }

  switchReplay(): void {
    this.stage.player.pause();
    this.change({ ...freshLook, showsReply: !this.session.showsReply });
    this.reveal('figure');
  }

  protected override willUpdate(): void {
    const { core, keys, sitting, language } = this.context;
    followTab(this.context);
    this.queries.update(core, (ask) => {
      const set = openSet(keys, ask);
      if ('reason' in set) {
        this.view = describeFailure(set, language);
        this.stage.update(ask, { play: undefined, values: {}, turn: null, place: null });
        return;
      }
      const { seed, count } = keysOfSet(set);
      const name = progressName(set, sitting.id);
      this.set = { name, seed, count: Number(count) };
      this.takeNewer();
      const { round, index } = this.session;
      if (name !== this.made.name || round !== this.made.round) {
        const label = learner.variant + (round > 0 ? `#${round}` : '');
        const roundsSeed = label ? judgeEngine.variantSeed(set.seed, label) : set.seed;
        this.made = {
          name,
          round,
          exercises: exercisesOf(judgeEngine, { ...set, seed: roundsSeed }),
        };
      }
      this.stage.update(ask, this.showExercise(this.made.exercises[index] as Exercise, ask));
    });
  }

  protected override render(): Markup {
    const { context, view } = this;
    if (typeof view !== 'string')
      return exerciseView(view, this, this.stage, context.about(view.problem));
    const { keys, language } = context;
    return html`${alert(view)}
      <button
        type="button"
        @click=${() => keys.set({ count: null, levels: null, problems: null, seed: randomSeed() })}
      >${practiceWords[language].newExercises}</button>`;
  }

  private showExercise(exercise: Exercise, ask: Ask): StageContent {
    const { session } = this;
    const { problem } = exercise;
    const context = this.context.about(problem);
    const { keys, language } = context;
    const question = questionOf(exercise, ask, language);
    const asksNext = question.turn > 0n;
    const reply = session.replies.at(-1);
    const isRight = reply === question.answer;
    const wrong = isRight ? undefined : reply;
    const replay =
      wrong === undefined || asksNext ? undefined : problem.replay(wrong, question.read, ask);
    const mistakes = wrong === undefined ? [] : mistakesIn(judgeEngine, exercise, String(wrong));
    const isTold = session.hasEnded && (isRight || keys.view !== 'task');
    this.view = {
      session,
      problem,
      count: this.set.count,
      question,
      wrong,
      isTold,
      mistakes: mistakes.map((id) => practiceOf(problem).mistakes[language][id] ?? id),
      canReplay: replay !== undefined,
    };

    const { play } = question.analysis;
    const move: StageContent['move'] = (to) => this.change(to);
    const content = { ...session, play, values: exercise.values, move };
    if (replay && session.showsReply) {
      const turn = session.turn ?? String(replay.turn);
      return { ...content, ...replayed(replay, exercise.values, ask, context), turn };
    }
    if (isTold)
      return { ...content, turn: session.turn ?? (asksNext ? String(question.turn + 1n) : null) };
    const pick = asksNext && !session.hasEnded ? (item: bigint) => this.pick(item) : undefined;
    return { ...content, turn: String(question.turn), pick, hides: 'future', controls: 'none' };
  }

  private pick(item: bigint): void {
    this.type(String(item));
    this.check();
  }

  /** The first reply decides the point, so the host hears of each exercise once, and then. */
  private settle(changes: Partial<Session>, isRight: boolean): void {
    const { marks, index } = this.session;
    const isFirst = marks.length === index;
    this.change({ ...freshLook, ...changes, marks: isFirst ? marks + Number(isRight) : marks });
    this.reveal('.headline');
    if (!isFirst) return;
    const { seed, count: max } = this.set;
    const problem = this.context.keys.problemIds.join();
    tellHost(this, 'circlework-score', { problem, seed, score: scoreOf(this.session), max });
  }

  private focusReply(): void {
    this.querySelector<HTMLElement>('#reply')?.focus({ preventScroll: true });
  }

  private showStart(takesFocus: boolean): void {
    if (takesFocus) this.focusReply();
    this.reveal('[part=task]');
  }

  private change(changes: Partial<Session>): void {
    const { name, count } = this.set;
    const before = this.session;
    const session = { ...before, ...changes };
    this.sessions.set(name, session);
    const text = spelled(session);
    if (text !== spelled(before)) learner.write(name, text, session.marks.length === count);
    this.stored.set(name, learner.read(name));
    this.requestUpdate();
  }

  /** Takes what another tab has stored, so that the next key pressed here does not overwrite it. */
  private takeNewer(): void {
    const { name, count } = this.set;
    const text = learner.read(name);
    if (text !== this.stored.get(name)) this.sessions.set(name, restored(text, count));
    this.stored.set(name, text);
  }
}

defineOnce('circlework-practice', Practice);
