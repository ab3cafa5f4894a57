import { html, nothing, type TemplateResult } from 'lit';
import { describeCause, type Failure, roughly } from '../i18n/failure.js';
import { digitGroups, type Language } from '../i18n/language.js';
import type { PageWords } from '../i18n/page.js';
import type { Problem } from '../problems/problem.js';
import type { Task } from '../tasks/task.js';

export type Markup = TemplateResult | typeof nothing;

/** What every panel is drawn for. */
export interface Context {
  problem: Problem;
  language: Language;
  say: PageWords;
}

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

export function outsideNote(isOutside: boolean | undefined, context: Context): Markup {
  const { originalLimits } = context.problem.words[context.language];
  return isOutside ? html`<p class="note">${context.say.outside(originalLimits)}</p>` : nothing;
}

export function filePicker(label: string, open: (file: File) => void): Markup {
  function pick(event: Event): void {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = ''; // or the same file could not be picked again
  }
  return html`<label class="button">${label}<input type="file" @change=${pick} /></label>`;
}
