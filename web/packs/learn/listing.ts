// A lesson's program, highlighted, with the line that has just run and what the variables hold.

import { html } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import { listing, variableList } from '../../core/widgets/listing.js';
import type { TracedLine } from './lesson.js';
import { lessonOf } from './problems.js';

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

export function programListing({ lines }: Program, label: string, traced?: TracedLine): Markup {
  const lit = traced && lines.findIndex(({ comment }) => comment === traced.comment);
  return listing(
    lines.map(({ markup }) => markup),
    label,
    lit,
  );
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
  const shown = Object.entries(line.variables).map(([name, value]) => ({
    text: `${name} = ${spelled(value)}`,
    isChanged: !!before && spelled(before.variables[name]) !== spelled(value),
  }));
  const output =
    line.prints === undefined ? undefined : { text: `${line.prints}`, isChanged: true };
  return variableList(shown, output, language);
}
