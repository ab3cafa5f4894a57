import { html, nothing } from 'lit';
import { describeCause, type Failure, type OwnWording, roughly } from '../i18n/failure.js';
import { digitGap, grouped, type Language } from '../i18n/language.js';
import type { Query } from '../queries/query.js';
import type { Context, Markup } from './context.js';

/** Text with `grouped` numbers. The gaps become styling, so a copied number is plain digits. */
export function spaced(text: string): Markup {
  const parts = text.split(digitGap);
  return html`<span>${parts.map((part, i) => (i > 0 ? html`<i class="gap"></i>${part}` : part))}</span>`;
}

export function digits(number: bigint | string): Markup {
  return spaced(grouped(number));
}

export function note(text: string | false | undefined): Markup {
  return text ? html`<p class="note">${spaced(text)}</p>` : nothing;
}

export function alert(message: string): Markup {
  return html`<p class="error" role="alert">${message}</p>`;
}

export function sentence(failure: Failure, language: Language, own?: OwnWording): string {
  return describeCause(failure, language, own).replace(/^\p{Ll}/u, (letter) =>
    letter.toUpperCase(),
  );
}

/** Why a query has no value, and the way to get one. */
export function queryStatus(query: Query | undefined, { say, language, words }: Context): Markup {
  if (!query || query.state.is === 'done') return nothing;
  if (query.state.is === 'failed') return alert(sentence(query.state.failure, language, words));
  if (query.state.is === 'running') return html`<p class="note">${say.working}</p>`;
  return html`<p class="note">
    ${query.state.is === 'cancelled' ? say.cancelled : say.longWork(roughly(query.steps))}
    <button type="button" @click=${() => query.start()}>${say.compute}</button>
  </p>`;
}

export function working(steps: string[]): Markup {
  return html`<ul class="working">${steps.map((step) => html`<li>${spaced(step)}</li>`)}</ul>`;
}
