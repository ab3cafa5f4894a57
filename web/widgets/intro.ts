import { html } from 'lit';
import type { Context, Markup } from './panel.js';

/** A letter, or other words for it, in the colour that it has everywhere. */
export function inked(key: string, { problem }: Context, words?: string): Markup {
  // As a property, since a strict content policy refuses a style attribute.
  const style = `color: var(--${problem.colours[key] ?? 'text'})`;
  return words ? html`<b .style=${style}>${words}</b>` : html`<var .style=${style}>${key}</var>`;
}

/** The problem's name, and the problem in a sentence. */
export function intro(context: Context): Markup {
  const { sentence, statement } = context.words;
  const parts = sentence.split(/\{(.*?)\}/).map((part, i) => {
    const [key = '', words] = part.split(':');
    return i % 2 ? inked(key, context, words) : part;
  });
  return html`<div class="intro"><h2>${statement.name}</h2><p part="statement">${parts}</p></div>`;
}
