// Why the answer is right: the idea, the working, examples and reference solutions.
import { html, nothing } from 'lit';
import type { Analysis, Values } from '../../problems/problem.js';
import { copyButton } from '../../widgets/copy.js';
import type { Context, Markup } from '../../widgets/notes.js';

export function working(analysis: Analysis): Markup {
  return html`<ul class="working">${analysis.working.map((step) => html`<li>${step}</li>`)}</ul>`;
}

export function why(analysis: Analysis | undefined, { problem, language, say }: Context): Markup {
  const { idea, complexity, source, originalLimits, scoring } = problem.words[language];
  const fact = (name: string, text: string): Markup =>
    text ? html`<p class="note"><b>${name}:</b> ${text}</p>` : nothing;
  return html`<p>${idea}</p>
    ${analysis?.working.length ? html`<b>${say.withYourNumbers}</b>${working(analysis)}` : nothing}
    ${fact(say.complexity, complexity)} ${fact(say.limits, originalLimits)}
    ${fact(say.scoring, scoring)} ${fact(say.source, source)}`;
}

export function examples({ problem, language }: Context, open: (values: Values) => void): Markup {
  const example = ([values, lesson]: [Values, string]): Markup =>
    html`<button type="button" class="example" @click=${() => open(values)}>${lesson}</button>`;
  return html`${problem.words[language].examples.map(example)}`;
}

export function referenceSolutions(context: Context): Markup {
  const listing = ([name, code]: [string, string]): Markup =>
    html`<div class="buttons"><b>${name}</b> ${copyButton(code, context, name)}</div>
      <pre tabindex="0"><code>${code}</code></pre>`;
  return html`${Object.entries(context.problem.solutions).map(listing)}`;
}

export function help({ problem, language, say }: Context): Markup {
  return html`<p>${problem.words[language].click}</p><p>${say.keys}</p>`;
}
