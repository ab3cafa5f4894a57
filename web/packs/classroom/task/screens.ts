import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../core/i18n/language.js';
import { editorNames } from '../../../core/keys/keys.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { copyButton, selectAll } from '../../../core/widgets/copy.js';
import { save } from '../../../core/widgets/files.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { maxNameLength, tidyName } from '../handin/submission.js';
import type { Receipt } from './sittings.js';
import { taskWords } from './words.js';

export function earlierWorkScreen(
  resume: () => void,
  fresh: () => void,
  { language }: Context,
): Markup {
  const say = taskWords[language];
  return html`<div class="stack card gate">
    <h3>${say.foundWork}</h3>
    <p>${say.whoseWork}</p>
    <div class="buttons">
      <button type="button" part="resume" @click=${resume}>${say.resume}</button>
      <button type="button" part="fresh" @click=${fresh}>${say.fresh}</button>
    </div>
  </div>`;
}

/** Why that is no name. */
export function nameTrouble(typed: string, language: Language): string | undefined {
  const name = tidyName(typed);
  if (!/[\p{L}\p{N}]/u.test(name)) return taskWords[language].noName;
  return name.length > maxNameLength ? taskWords[language].longName(maxNameLength) : undefined;
}

export function nameScreen(
  { typed, wasPressed }: { typed: string; wasPressed: boolean },
  type: (text: string) => void,
  begin: () => void,
  { keys, language }: Context,
): Markup {
  const say = taskWords[language];
  const trouble = wasPressed && nameTrouble(typed, language);
  // The browser must not offer the last pupil's name.
  return html`<div class="stack card gate">
    <h3><label for="name">${say.yourName}</label></h3>
    <input id="name" part="name" name="name" type="text" autocomplete="off" autocapitalize="words" spellcheck="false"
      aria-invalid=${!!trouble}
      .value=${live(typed)}
      @input=${onText(type)}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && begin()}
    />
    <p><button type="button" part="begin" class="primary" @click=${begin}>${say.begin}</button></p>
    ${trouble ? alert(trouble) : nothing}
    ${note(`${keys.mode === 'practice' ? say.ownNumbers : say.mayCheck} ${say.atTheEnd}`)}
  </div>`;
}

export function receiptScreen(
  { name, title, text, about }: Receipt & { name: string; title: string },
  reopen: () => void,
  fresh: () => void,
  context: Context,
): Markup {
  const say = taskWords[context.language];
  const saveFile = (): void =>
    save(new Blob([`${text}\n`], { type: 'text/plain' }), `${name} - ${title}.txt`);
  return html`<div class="stack card gate">
    <h3><label for="receipt">${say.sendIt}</label></h3>
    <p>${say.aboutReceipt(name)}</p>
    <textarea id="receipt" part="receipt" readonly rows="5" .value=${text} @focus=${selectAll}></textarea>
    <div class="buttons">
      ${keyed(text, copyButton(text, context))}
      <button type="button" @click=${saveFile}>${say.saveFile}</button>
    </div>
    ${
      about
        ? html`<p class="remark">
          ${typeof about === 'number' ? say.unanswered(about) : say.writtenIn(editorNames[about])}
        </p>`
        : nothing
    }
    <div class="links">
      <button type="button" class="quiet" @click=${reopen}>${say.reopen}</button>
      <button type="button" class="quiet" @click=${fresh}>${say.nextPupil}</button>
    </div>
  </div>`;
}
