import { html } from 'lit';
import type { Problem } from '../problem/problem.js';
import type { Context, Markup } from './context.js';

/** A letter, or other words for it, in the colour that it has everywhere. */
export function inked(key: string, { problem }: Context, words?: string): Markup {
  // As a property, since a strict content policy refuses a style attribute.
  const style = `color: var(--${problem.colours[key] ?? 'text'})`;
  return words ? html`<b .style=${style}>${words}</b>` : html`<var .style=${style}>${key}</var>`;
}

/** {n} is a letter, and {n:words} are words in its colour. */
export function withLetters(template: string, context: Context): (Markup | string)[] {
  return template.split(/(\{.*?\}(?:-\p{L}+)?)/u).map((part, i) => {
    const [, key = '', words, suffix] = /\{(\w+):?(.*)\}(.*)/.exec(part) ?? [];
    return i % 2 ? html`<span class="letter">${inked(key, context, words)}${suffix}</span>` : part;
  });
}

/** The problem's name, and the problem in a sentence. The sentences that may take its place keep their room unseen. */
export function intro(context: Context, isWider = false, mixedWith: Problem[] = []): Markup {
  const { sentence, widerSentence = '', statement } = context.words;
  const [shown, other] =
    isWider && widerSentence ? [widerSentence, sentence] : [sentence, widerSentence];
  const unseen = [other, ...mixedWith.map(({ words }) => words[context.language].sentence)];
  return html`<div class="intro">
    <h2>${statement.name}</h2>
    <p part="statement">${withLetters(shown, context)}</p>
    ${unseen.map((text) => html`<p class="unseen">${withLetters(text, context)}</p>`)}
  </div>`;
}
