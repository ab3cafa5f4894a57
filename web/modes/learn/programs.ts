import { html } from 'lit';
import { choices } from '../../widgets/controls.js';
import { copyButton } from '../../widgets/copy.js';
import { note } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { learnWords } from './words.js';

const sources = import.meta.glob<string>('../../problems/*/solutions/*', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const languages = { cpp: 'C++', py: 'Python', pas: 'Pascal' };
export type Ending = keyof typeof languages;

/** A comment on a line of its own, in any of the three languages. */
const comment = /^( *(?:\/\/|#) ).*$/gm;

/** The three versions of a program have the same comments in the same order. */
function translated(code: string, comments: string[] | undefined): string {
  let next = 0;
  return comments ? code.replace(comment, (_, start: string) => start + comments[next++]) : code;
}

export function programs(
  context: Context,
  ending: Ending,
  choose: (ending: Ending) => void,
): Markup {
  const { id, lesson } = context.problem;
  const say = learnWords[context.language];
  const words = lesson.words[context.language];
  const listing = (kind: 'plain' | 'fast'): Markup => {
    const code = translated(
      sources[`../../problems/${id}/solutions/${kind}.${ending}`] ?? '',
      words.comments?.[kind],
    );
    return html`<div class="stack">
      <div class="buttons"><h3>${say[kind]}</h3><span class="aside">${copyButton(code, context, say[kind])}</span></div>
      ${note(words[kind])}
      <pre tabindex="0"><code>${code}</code></pre>
    </div>`;
  };
  return html`<div class="programs">
    <div class="buttons" role="group" aria-label=${say.language}>${choices(languages, ending, choose)}</div>
    ${listing('plain')} ${listing('fast')}
  </div>`;
}
