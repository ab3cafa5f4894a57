import { html, nothing } from 'lit';
import { describeCause, type Failure, roughly } from '../i18n/failure.js';
import { digitGroups, type Language } from '../i18n/language.js';
import type { Task } from '../tasks/task.js';
import type { Context, Markup } from './panel.js';

/** The gaps are styling, so a copied number is plain digits that a judge accepts. */
export function digits(number: bigint | string): Markup {
  return html`${digitGroups(number).map((group) => html`<span class="group">${group}</span>`)}`;
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function alert(message: string): Markup {
  return html`<p class="error" role="alert">${message}</p>`;
}

export function sentence(failure: Failure, language: Language): string {
  return describeCause(failure, language).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** Why a task has no value, and the way to get one. */
export function taskStatus(task: Task | undefined, { say, language }: Context): Markup {
  if (!task || task.state.is === 'done') return nothing;
  if (task.state.is === 'failed') return alert(sentence(task.state.failure, language));
  if (task.state.is === 'running') return html`<p class="note">${say.working}</p>`;
  return html`<p class="note">
    ${task.state.is === 'cancelled' ? say.cancelled : say.longWork(roughly(task.steps))}
    <button type="button" @click=${() => task.start()}>${say.compute}</button>
  </p>`;
}

export function working(steps: string[]): Markup {
  return html`<ul class="working">${steps.map((step) => html`<li>${step}</li>`)}</ul>`;
}
