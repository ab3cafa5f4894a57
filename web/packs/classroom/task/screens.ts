import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { editorNames } from '../../../core/keys/keys.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { copyButton, selectAll } from '../../../core/widgets/copy.js';
import { save } from '../../../core/widgets/files.js';
import { note } from '../../../core/widgets/notes.js';
import { type NameBox, nameBox } from './name-box.js';
import type { Receipt, SittingRecord, Sittings } from './sittings.js';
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

export function nameScreen(box: NameBox, { keys, language }: Context): Markup {
  const say = taskWords[language];
  return html`<div class="stack card gate">
    <h3><label for="name">${say.yourName}</label></h3>
    ${nameBox(box, say.begin)}
    ${note(`${keys.mode === 'practice' ? say.ownNumbers : say.mayCheck} ${say.atTheEnd}`)}
  </div>`;
}

/** For a pupil who comes back. It lists no names, and tells work without one by its time alone. */
export function whoseWorkScreen(
  { all, nameless }: Sittings,
  box: NameBox,
  open: (sitting: SittingRecord) => void,
  fresh: () => void,
  { language }: Context,
): Markup {
  const say = taskWords[language];
  const begun = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const choice = (one: SittingRecord, i: number): Markup =>
    html`<button type="button" @click=${() => open(one)}>
      ${say.namelessWork(i + 1, one.time ? begun.format(one.time) : '')}
    </button>`;
  const hasNames = nameless.length === 0 || all.some(({ name }) => name);
  return html`<div class="stack card gate">
    ${
      hasNames
        ? html`<h3><label for="name">${say.yourName}</label></h3>${nameBox(box, say.goOn)} ${note(say.sameName)}`
        : html`<h3>${say.whichWork}</h3>`
    }
    ${hasNames && nameless.length > 0 ? html`<p>${say.orNameless}</p>` : nothing}
    ${nameless.length > 0 ? html`<div class="buttons nameless">${nameless.map(choice)}</div>` : nothing}
    <p><button type="button" class="quiet" @click=${fresh}>${say.fresh}</button></p>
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
