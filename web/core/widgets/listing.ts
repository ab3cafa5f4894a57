// A program with the line that has just run, and what its variables hold. Only packs use it.
import { html, nothing } from 'lit';
import type { Language, Translated } from '../i18n/language.js';
import type { Markup } from './context.js';

export interface ShownVariable {
  text: string;
  /** Whether the lit line has changed it. */
  isChanged: boolean;
}

const words: Translated<{ variables: string; output: string }> = {
  en: { variables: 'Variables', output: 'output' },
  ru: { variables: 'Переменные', output: 'вывод' },
};

/** `lit` is an index in `lines`. */
export function listing(lines: unknown[], label: string, lit?: number): Markup {
  const line = (markup: unknown, i: number): Markup =>
    html`<span class="line" aria-current=${i === lit ? 'step' : nothing}>${markup}${'\n'}</span>`;
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${label}><code>${lines.map(line)}</code></pre>`;
}

export function variableList(
  variables: ShownVariable[],
  output: ShownVariable | undefined,
  language: Language,
): Markup {
  const say = words[language];
  const one = ({ text, isChanged }: ShownVariable): Markup =>
    html`<li class=${isChanged ? 'changed' : ''}>${text}</li> `;
  return html`<ul class="variables" aria-label=${say.variables}>
    ${variables.map(one)}
    ${output ? one({ ...output, text: `${say.output}: ${output.text}` }) : nothing}
  </ul>`;
}

/** By hand, since scrollIntoView would scroll the page as well. */
export function keepLitLineInSight(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>('.listing [aria-current]');
  const box = line?.closest('pre');
  if (!line || !box) return;
  // In a lesson, its comment is on the line above.
  const top = ((line.previousElementSibling ?? line) as HTMLElement).offsetTop;
  const bottom = line.offsetTop + line.offsetHeight;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}
