import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../i18n/failure.js';
import type { Play } from '../problem/play.js';
import type { Context, Markup } from './context.js';
import { onText } from './controls.js';
import { alert, sentence, spaced } from './notes.js';
import { readNumberBox, stepByArrows } from './number-box.js';

export function verdict(isRight: boolean, text: string): Markup {
  return html`<p class="stated ${isRight ? 'good' : 'error'}">${spaced(text)}</p>`;
}

export function revealLink({ inputs, say }: Context): Markup {
  return html`<button type="button" class="quiet" part="reveal" @click=${() => inputs.reveal()}>${say.reveal}</button>`;
}

/** A box for a number, and the button that tries it. What cannot be read is no try. */
export class GuessBox {
  /** The items, if the number is one of them. */
  range: Play['ring'];
  private typed = '';
  private failure: Failure | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { context: Context },
    private readonly tried: (value: bigint) => void,
  ) {}

  get isRefused(): boolean {
    return this.failure !== undefined;
  }

  clear(): void {
    this.typed = '';
    this.failure = undefined;
  }

  /** For a number that is picked in the picture. */
  enter(value: bigint | undefined): void {
    if (value !== undefined) this.try(String(value));
  }

  render(label: string, { say, askNow }: Context): Markup {
    const step = stepByArrows(askNow);
    // A sandboxed frame never fires a form's submit event.
    const pressKey = (event: KeyboardEvent): void =>
      event.key === 'Enter' ? this.try(this.typed) : step(event);
    const type = (text: string): void => {
      this.typed = text;
      this.failure = undefined;
      this.host.requestUpdate();
    };
    return html`<div class="buttons guess">
      <input
        name="guess"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        placeholder="?"
        aria-label=${label}
        aria-invalid=${this.isRefused}
        .value=${live(this.typed)}
        @input=${onText(type)}
        @keydown=${pressKey}
      />
      <button type="button" class="primary" @click=${() => this.try(this.typed)}>${say.tryGuess}</button>
    </div>`;
  }

  error({ language }: Context): Markup | undefined {
    return this.failure && alert(sentence(this.failure, language));
  }

  private try(text: string): void {
    const { askNow } = this.host.context;
    const { first = 0n, n } = this.range ?? {};
    const { value, failure } = readNumberBox(askNow, 'guess', text, first, n && first + n - 1n);
    this.typed = text;
    this.failure =
      failure ?? (value === undefined ? askNow('readNumber', 'guess', text).failure : undefined);
    if (value !== undefined) this.tried(value);
    this.host.requestUpdate();
  }
}
