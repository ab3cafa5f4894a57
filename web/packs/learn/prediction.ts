import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { Context, Markup } from '../../core/widgets/context.js';
import { GuessBox, verdict } from '../../core/widgets/guess-box.js';
import { note } from '../../core/widgets/notes.js';
import type { Player } from '../../core/widgets/player.js';
import type { Step } from './lesson.js';
import { learnWords } from './words.js';

/** The pupil says what the next turn brings, and then it is played. */
export class Prediction {
  readonly box: GuessBox;
  /** What was said about a turn. */
  private said: { turn: bigint; value: bigint } | undefined;
  private hasNews = false;

  constructor(
    private readonly host: ReactiveControllerHost & { context: Context },
    private readonly player: Player,
  ) {
    this.box = new GuessBox(host, (value) => this.try(value));
  }

  clear(): void {
    this.said = undefined;
    this.box.clear();
  }

  /** Once for each prediction: whether its verdict has yet to be brought into view. */
  takeNews(): boolean {
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  render(asked: NonNullable<Step['predictions']>): Markup {
    const { context } = this.host;
    const { turn } = this.player;
    const say = learnWords[context.language];
    const { question = '' } = asked[Number(turn)] ?? asked.at(-1) ?? {};
    const answer = asked[Number(turn) - 1]?.answer;
    const value = this.said?.turn === turn ? this.said.value : undefined;
    const outcome =
      value === undefined || answer === undefined
        ? nothing
        : verdict(
            value === answer,
            value === answer
              ? context.say.rightGuess(String(value))
              : say.mispredicted(value, answer),
          );
    // Under a different question, a verdict would seem to be about that one.
    const earlier = asked[Number(turn) - 1]?.question;
    const hasMovedOn = outcome !== nothing && earlier !== question;
    return html`<div class="stack prediction">
      <div role="status">${hasMovedOn ? [note(earlier), outcome] : nothing}</div>
      <p class="question">${question}</p>
      ${this.box.render(question, context)}
      <div role="status">
        ${hasMovedOn || this.box.isRefused ? nothing : outcome}
        ${note(this.player.isAtEnd ? say.allPredicted : value === undefined && say.typeOrClick)}
      </div>
      ${this.box.error(context)}
    </div>`;
  }

  private try(value: bigint): void {
    const { player } = this;
    if (player.isAtEnd) return;
    this.said = { turn: player.turn + 1n, value };
    this.hasNews = true;
    this.box.clear();
    player.stepForward();
  }
}
