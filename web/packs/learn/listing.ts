// A lesson's program, highlighted, with the line that has just run and what the variables hold.

import { html, nothing } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import type { TracedLine } from './lesson.js';
import { lessonOf } from './problems.js';
import { learnWords } from './words.js';

type Line = [text: string, markup: string];

const sources = import.meta.glob<Line[]>('../../problems/*/lesson/solutions/*', {
  eager: true,
  query: '?highlighted',
  import: 'default',
});

export type Extension = 'py' | 'cpp' | 'pas';

/** How a comment on a line of its own begins, in any of the three dialects. */
const commentStart = /^ *(?:\/\/|#) /;

export interface Program {
  code: string;
  /** `comment` numbers the comment on the line above, from 0. */
  lines: { markup: unknown; comment: number | undefined }[];
}

/** The three versions of a program have the same comments in the same order. */
export function programOf(
  name: string,
  extension: Extension,
  { problem, language }: Context,
): Program {
  const source =
    sources[`../../problems/${problem.id}/lesson/solutions/${name}.${extension}`] ?? [];
  const { comments } = lessonOf(problem).words[language].programs[name] ?? {};
  let count = 0;
  const lines = source.map(([own, markup], i) => {
    const [start] = commentStart.exec(own) ?? [];
    const comment = commentStart.test(source[i - 1]?.[0] ?? '') ? count++ : undefined;
    const text = start && comments ? start + comments[count] : own;
    // The markup is made from our own file when the page is built.
    const shown = start ? html`<span class="hljs-comment">${text}</span>` : unsafeHTML(markup);
    return { text, markup: shown, comment };
  });
  return { code: lines.map(({ text }) => `${text}\n`).join(''), lines };
}

export function listing({ lines }: Program, label: string, traced?: TracedLine): Markup {
  const line = ({ markup, comment }: Program['lines'][number]): Markup =>
    html`<span
      class="line"
      aria-current=${traced && comment === traced.comment ? 'step' : nothing}
    >${markup}${'\n'}</span>`;
  return html`<pre class="listing" tabindex="0" role="group" aria-label=${label}><code>${lines.map(line)}</code></pre>`;
}

function spelled(value: TracedLine['variables'][string] | undefined): string {
  if (Array.isArray(value)) return `[${value.join(', ')}]`;
  return typeof value === 'string' ? `"${value}"` : String(value);
}

/** Those that the line has changed stand out. */
export function variables(
  line: TracedLine,
  before: TracedLine | undefined,
  { language }: Context,
): Markup {
  const say = learnWords[language];
  const one = ([name, value]: [string, TracedLine['variables'][string]]): Markup => {
    const isChanged = before && spelled(before.variables[name]) !== spelled(value);
    return html`<li class=${isChanged ? 'changed' : ''}>${name} = ${spelled(value)}</li> `;
  };
  return html`<ul class="variables" aria-label=${say.variables}>
    ${Object.entries(line.variables).map(one)}
    ${line.prints === undefined ? nothing : html`<li class="changed">${say.output}: ${line.prints}</li>`}
  </ul>`;
}

/** By hand, since scrollIntoView would scroll the page as well. */
export function keepLitLineInSight(root: ParentNode): void {
  const line = root.querySelector<HTMLElement>('.listing [aria-current]');
  const box = line?.closest('pre');
  if (!line || !box) return;
  // Its comment is on the line above.
  const top = (line.previousElementSibling as HTMLElement).offsetTop;
  const bottom = line.offsetTop + line.offsetHeight;
  if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight)
    box.scrollTop = (top + bottom - box.clientHeight) / 2;
}
