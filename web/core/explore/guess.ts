// With answer=hidden: the guess, its play and its verdict.

import { html, nothing } from 'lit';
import { tellHost } from '../host/events.js';
import { grouped } from '../i18n/language.js';
import type { Replay } from '../problem/problem.js';
import { answerOf, type SolvedForm } from '../problem/solve-form.js';
import { areSame, type Values } from '../problem/values.js';
import type { Ask } from '../queries/queries.js';
import type { Markup } from '../widgets/context.js';
import type { Concealed } from '../widgets/form/answers.js';
import { GuessBox, revealLink, verdict } from '../widgets/guess-box.js';
import { note } from '../widgets/notes.js';
import type { Panel } from '../widgets/panel.js';
import { type Position, replayed, type Stage, type StageContent } from '../widgets/stage.js';

interface Guess {
  /** Null says that there is no solution. */
  value: bigint | null;
  /** Missing if there is nothing to play. */
  replay?: Replay | undefined;
  hasStarted?: boolean;
  isRight?: boolean | undefined;
}

/** One question. A new input is a new question, and hides its answer again. */
export class Guessing {
  private readonly box: GuessBox;
  private input: Values = {};
  private guess: Guess | undefined;
  private solved: SolvedForm | undefined;
  /** Where a guess or a revealed answer is looked at. A link must not tell of either, so it is no key. */
  private position: Partial<Position> = {};
  /** The same two keys, as they were last seen. A host may set them at any time. */
  private keyed = '';
  private wasHidden = false;

  constructor(
    private readonly host: Panel,
    private readonly stage: Stage,
  ) {
    this.box = new GuessBox(host, (value) => this.try(value));
  }

  get concealed(): Concealed {
    const { isHidden } = this.host.context.inputs;
    return { standIn: isHidden ? this.controls() : undefined, verdict: this.verdict() };
  }

  /** Returns what the stage shows in place of the answer's own play. */
  update(solved: SolvedForm, ask: Ask): Partial<StageContent> {
    const { context } = this.host;
    const { keys, inputs, problem } = context;
    this.solved = solved;
    this.forgetWhatIsOver({ ...solved.input, problem: problem.id });
    if (!keys.hidesAnswer) return {};

    const move = (to: Partial<Position>): void => {
      this.position = { ...this.position, ...to };
      this.host.requestUpdate();
    };
    if (!inputs.isHidden) return { move, ...this.position };

    const { ring, guessAt } = solved.analysis?.play ?? {};
    this.box.range = problem.answersWithItem ? ring : undefined;
    const pick = (item: bigint): void => this.box.enter(guessAt ? guessAt(item) : item);
    const hidden = {
      hides: 'answer' as const,
      ...((problem.answersWithItem || guessAt) && { pick }),
    };
    const { guess } = this;
    if (guess && solved.analysis) guess.replay = problem.replay(guess.value, solved.input, ask);
    if (!guess?.replay) return hidden;
    const shown = replayed(guess.replay, inputs.values, ask, context);
    return { ...hidden, ...shown, move, turn: '0', ...this.position };
  }

  /** Plays a new guess, and gives the verdict when the play has stopped. */
  updated(): void {
    const { guess } = this;
    const { player } = this.stage;
    const { inputs, problem } = this.host.context;
    if (!guess || !inputs.isHidden) return;
    if (guess.replay && !guess.hasStarted) {
      guess.hasStarted = true;
      player.playThrough(guess.replay.turn);
    }
    const answer = answerOf(this.solved?.analysis?.answers[0].query);
    if (player.isPlaying || guess.isRight !== undefined || answer === undefined) return;
    guess.isRight = guess.value === answer;
    if (guess.isRight) inputs.reveal();
    this.host.requestUpdate();
    const detail = { problem: problem.id, guess: `${guess.value ?? 'none'}`, right: guess.isRight };
    tellHost(this.host, 'circlework-guess', detail);
  }

  private forgetWhatIsOver(input: Values): void {
    const { keys, inputs } = this.host.context;
    const { isHidden } = inputs;
    const keyed = String(keys.entries(['turn', 'place']));
    const isNewQuestion =
      !keys.hidesAnswer || !areSame(input, this.input) || (isHidden && !this.wasHidden);
    if (isNewQuestion) this.box.clear();
    if (isNewQuestion || (!isHidden && !this.guess?.isRight)) this.guess = undefined;
    if (isNewQuestion || isHidden !== this.wasHidden || keyed !== this.keyed) this.position = {};
    this.input = input;
    this.keyed = keyed;
    this.wasHidden = isHidden;
  }

  private controls(): Markup {
    const { context } = this.host;
    const { problem, words, say } = context;
    const label = problem.answersWithItem ? say.guessOrClick : say.guess;
    const denial = words.noSolution
      ? html`<button
        type="button"
        class="quiet"
        part="no-solution"
        @click=${() => this.try(null)}
      >${words.noSolution.guess}</button>`
      : nothing;
    return html`${this.box.render(label, context)}
      <div class="links">${denial} ${revealLink(context)}</div>
      ${this.box.error(context) ?? note(this.guess?.isRight === undefined && label)}`;
  }

  private verdict(): Markup {
    const { value, isRight } = this.guess ?? {};
    if (value === undefined || isRight === undefined || this.box.isRefused) return nothing;
    const { say, words } = this.host.context;
    if (value === null)
      return verdict(isRight, words.noSolution?.[isRight ? 'right' : 'wrong'] ?? '');
    return verdict(isRight, (isRight ? say.rightGuess : say.wrongGuess)(grouped(value)));
  }

  private try(value: bigint | null): void {
    if (value === null) this.box.clear();
    this.stage.player.pause();
    this.position = {};
    this.guess = { value };
  }
}
