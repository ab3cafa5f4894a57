// With answer=hidden: the guess, its play and its verdict.

import { html, nothing, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../../i18n/failure.js';
import { grouped } from '../../i18n/language.js';
import { areSame, type Values } from '../../problems/problem.js';
import type { SolvedForm } from '../../problems/solve-form.js';
import type { Ask } from '../../tasks/tasks.js';
import { onText } from '../../widgets/controls.js';
import type { Concealed } from '../../widgets/form/answers.js';
import { alert, note, sentence, spaced } from '../../widgets/notes.js';
import { readNumberBox, stepByArrows } from '../../widgets/number-box.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { replayed, type Stage, type StageContent } from '../../widgets/stage.js';

interface Guess {
  value: bigint;
  /** The turn on screen. It is not a key, since a link knows nothing of the guess. */
  turn: string | null;
  /** Missing while there is nothing to play. */
  play?: 'due' | 'started';
  isRight?: boolean | undefined;
}

/** One question. A new input is a new question, and hides its answer again. */
export class Guessing {
  isHidden = false;
  private isRevealed = false;
  private input: Values = {};
  private typed = '';
  private failure: Failure | undefined;
  private guess: Guess | undefined;
  private solved: SolvedForm | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { context: Context },
    private readonly stage: Stage,
  ) {}

  /** Returns what the stage shows in place of the answer's own play. */
  update(solved: SolvedForm, ask: Ask): Partial<StageContent> {
    const { keys, inputs, problem } = this.host.context;
    const input = { ...solved.input, problem: problem.id };
    if (!keys.hidesAnswer || !areSame(input, this.input)) {
      this.isRevealed = false;
      this.typed = '';
      this.guess = this.failure = undefined;
    }
    this.input = input;
    this.solved = solved;
    this.isHidden = keys.hidesAnswer && !this.isRevealed;
    if (!this.isHidden) return {};

    const pick = (item: bigint): void => this.try(String(item));
    const hidden = { hides: 'answer' as const, ...(problem.answersWithItem && { pick }) };
    const { guess } = this;
    const replay = guess && solved.analysis && problem.replay(guess.value, solved.input, ask);
    if (!guess || !replay) return hidden;
    guess.play ??= 'due';
    return {
      ...hidden,
      ...replayed(replay, inputs.values, ask, this.host.context),
      turn: guess.turn ?? '0',
      move: ({ turn, place }) => {
        guess.turn = turn ?? guess.turn;
        keys.set({ place });
        this.host.requestUpdate();
      },
    };
  }

  /** Plays a new guess, and gives the verdict when the play has stopped. */
  updated(): void {
    const { guess } = this;
    const { player } = this.stage;
    if (!guess || !this.isHidden) return;
    if (guess.play === 'due') {
      guess.play = 'started';
      player.playThrough();
    }
    const task = this.solved?.analysis?.answers[0].task;
    const isKnown = task?.value !== undefined || task?.failure?.code === 'no-solution';
    if (player.isPlaying || guess.isRight !== undefined || !isKnown) return;
    guess.isRight = guess.value === task?.value;
    if (guess.isRight) this.reveal();
    this.host.requestUpdate();
  }

  get concealed(): Concealed {
    return { standIn: this.isHidden ? this.controls() : undefined, verdict: this.verdict() };
  }

  /** The box for a guess, and the way to the answer. */
  private controls(): Markup {
    const { problem, language, say, askNow } = this.host.context;
    const label = problem.answersWithItem ? say.guessOrClick : say.guess;
    const step = stepByArrows(askNow);
    const pressKey = (event: KeyboardEvent): void =>
      event.key === 'Enter' ? this.try(this.typed) : step(event);
    const type = (text: string): void => {
      this.typed = text;
      this.failure = undefined;
      this.host.requestUpdate();
    };
    return html`<div class="buttons guess">
        <input
          id="guess"
          name="guess"
          type="text"
          inputmode="numeric"
          autocomplete="off"
          placeholder="?"
          aria-label=${label}
          aria-invalid=${this.failure !== undefined}
          .value=${live(this.typed)}
          @input=${onText(type)}
          @keydown=${pressKey}
        />
        <button type="button" class="primary" @click=${() => this.try(this.typed)}>${say.tryGuess}</button>
        <button type="button" class="quiet" part="reveal" @click=${() => this.reveal()}>${say.reveal}</button>
      </div>
      ${this.failure ? alert(sentence(this.failure, language)) : note(this.guess?.isRight === undefined && label)}`;
  }

  private verdict(): Markup {
    const { value, isRight } = this.guess ?? {};
    if (value === undefined || isRight === undefined) return nothing;
    const { say } = this.host.context;
    const text = (isRight ? say.rightGuess : say.wrongGuess)(grouped(value));
    return html`<p class="stated ${isRight ? 'good' : 'error'}">${spaced(text)}</p>`;
  }

  private try(text: string): void {
    const { problem, askNow } = this.host.context;
    const ring = problem.answersWithItem ? this.solved?.analysis?.play?.ring : undefined;
    const last = ring && ring.first + ring.n - 1n;
    const { value, failure } = readNumberBox(askNow, 'guess', text, ring?.first ?? 0n, last);
    this.typed = text;
    this.failure =
      failure ?? (value === undefined ? askNow('readNumber', 'guess', text).failure : undefined);
    this.stage.player.pause();
    this.guess = value === undefined ? undefined : { value, turn: null };
  }

  private reveal(): void {
    this.isRevealed = true;
    if (!this.guess?.isRight) this.guess = undefined;
    this.stage.player.pause();
    this.host.context.keys.set({ turn: null });
  }
}
