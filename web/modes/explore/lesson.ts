// Why the answer is right: the idea, the working, examples and reference solutions.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Analysis, Values } from '../../problems/problem.js';
import { copyButton } from '../../widgets/copy.js';
import { working } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { originalLimits, scoring } from './limits.js';

export function why(analysis: Analysis | undefined, context: Context): Markup {
  const { problem, language, say } = context;
  const { idea, complexity, source } = problem.words[language];
  const fact = (name: string, text: string): Markup =>
    text ? html`<p class="note"><b>${name}:</b> ${text}</p>` : nothing;
  return html`<p>${idea}</p>
    ${analysis?.working.length ? html`<b>${say.withYourNumbers}</b>${working(analysis.working)}` : nothing}
    ${fact(say.complexity, complexity)} ${fact(say.limits, originalLimits(context))}
    ${guard([problem, language], () => fact(say.scoring, scoring(context)))} ${fact(say.source, source)}`;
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
