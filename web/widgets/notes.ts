import { html, nothing } from 'lit';
import { describeCause, type Failure, type OwnWording, roughly } from '../i18n/failure.js';
import { digitGap, grouped, type Language } from '../i18n/language.js';
import type { Task } from '../tasks/task.js';
import type { Context, Markup } from './panel.js';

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

/** Why a task has no value, and the way to get one. */
export function taskStatus(task: Task | undefined, { say, language, words }: Context): Markup {
  if (!task || task.state.is === 'done') return nothing;
  if (task.state.is === 'failed') return alert(sentence(task.state.failure, language, words));
  if (task.state.is === 'running') return html`<p class="note">${say.working}</p>`;
  return html`<p class="note">
    ${task.state.is === 'cancelled' ? say.cancelled : say.longWork(roughly(task.steps))}
    <button type="button" @click=${() => task.start()}>${say.compute}</button>
  </p>`;
}

export function working(steps: string[]): Markup {
  return html`<ul class="working">${steps.map((step) => html`<li>${spaced(step)}</li>`)}</ul>`;
}
