import { html } from 'lit';
import type { Context, Markup } from '../../core/widgets/context.js';
import { spaced } from '../../core/widgets/notes.js';
import type { Question } from './exercise.js';

/** Where the exercise stands in its set, its numbers and its question. */
export function prompt(
  { givens, text }: Question,
  place: string,
  { keys, words }: Context,
): Markup {
  const given = ([value, meaning]: Question['givens'][number]): Markup =>
    html`<span><span class="value">${spaced(value)}</span> <span class="note">(${meaning})</span></span> `;
  return html`<div class="prompt" aria-live="polite">
    <p class="note">${place}${keys.problemIds.length > 1 ? ` · ${words.title}` : ''}</p>
    <p class="givens">${givens.map(given)}</p>
    <label id="question" for="reply">${spaced(text)}</label>
  </div>`;
}

/** After a tap, the focus would bring up a keyboard over the new exercise. */
export const isNoTap = ({ pointerType }: PointerEvent): boolean => pointerType !== 'touch';
