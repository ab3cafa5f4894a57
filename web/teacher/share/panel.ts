import { html, nothing } from 'lit';
import { isFramed, isOwnPage } from '../../host/place.js';
import { type Entries, fitsLink, formatFragment, linkable } from '../../keys/link.js';
import { ownScript } from '../../tasks/own-script.js';
import { copyButton } from '../../widgets/copy.js';
import { save } from '../../widgets/files.js';
import { note } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { isOnThisComputer, pageAddress, scriptAddress } from './addresses.js';
import { elementCode, frameCode, wholePage } from './markup.js';
import { shareWords } from './words.js';

const frameHeights = { full: 800, figure: 560 };

/** Selectable as well, because a frame may be denied the clipboard. */
function snippet(name: string, label: string, text: string, context: Context): Markup {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<div class="share-snippet">
    <label for="share-${name}">${label}</label>
    ${copyButton(text, context, label)}
    <textarea id="share-${name}" readonly rows="2" .value=${text} @focus=${selectAll}></textarea>
  </div>`;
}

async function saveFile(state: Entries, { problem }: Context): Promise<void> {
  const page = wholePage(await ownScript(), state);
  save(new Blob([page], { type: 'text/html' }), `circlework-${problem.id}.html`);
}

/** These keys as a link, a frame, a tag and a file. */
export function sharePanel(state: Entries, context: Context): Markup {
  const say = shareWords[context.language];
  const page = pageAddress();
  const script = scriptAddress();
  const link = page && page.href + formatFragment(state);
  const height = frameHeights[new Map(state).get('view') === 'figure' ? 'figure' : 'full'];
  return html`<div class="share-panel">
    ${note(!fitsLink(state) && say.tooLong)}
    ${link ? snippet('link', say.link, link, context) : nothing}
    ${link ? snippet('frame', say.frame, frameCode(link, height), context) : nothing}
    ${note(page && !isOwnPage && say.besideScript)}
    ${snippet('tag', say.tag, elementCode(script ?? 'circlework.js', linkable(state)), context)}
    ${note(!script && say.copyScript)}
    ${note(page && isOnThisComputer(page) && say.onThisComputer)}
    <div class="buttons">
      <button type="button" @click=${() => saveFile(state, context)}>${say.save}</button>
      <span class="note">${say.aboutFile} ${isFramed ? say.inFrame : nothing}</span>
    </div>
  </div>`;
}
