import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EditorId } from '../../../core/keys/keys.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert } from '../../../core/widgets/notes.js';
import { maxProgramBytes } from '../judging/source-files.js';
import type { Draft } from './draft.js';
import { checkWords } from './words.js';

/** Where the page has no editor, the program is pasted into a plain box. */
export function handInRow(
  draft: Draft,
  writtenIn: EditorId,
  needsBox: boolean,
  { sitting: { handIn }, language, say: { handIn: label } }: Context,
): Markup {
  if (!handIn) return nothing;
  const say = checkWords[language];
  const { code } = draft;
  const isEmpty = !code.trim();
  const isLong = new Blob([code]).size > maxProgramBytes;
  const type = (text: string): void => draft.write(text);
  const box = html`<label>${say.pasteHere}
    <textarea rows="10" spellcheck="false" autocapitalize="off" .value=${live(code)} @input=${onText(type)}></textarea>
  </label>`;
  return html`${needsBox ? box : nothing}
    <div class="buttons">
      <button
        type="button"
        part="hand-in"
        ?disabled=${isEmpty || isLong}
        @click=${() => handIn({ writtenIn, code })}
      >${label}</button>
      ${isEmpty ? html`<span class="note">${say.emptyProgram}</span>` : nothing}
      ${isLong ? alert(say.longProgram(maxProgramBytes / 1024)) : nothing}
    </div>`;
}
