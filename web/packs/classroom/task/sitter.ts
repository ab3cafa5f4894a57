// The line above a task that says who is working, and leads to other work that may be theirs.
import { html, nothing } from 'lit';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { type NameBox, nameBox } from './name-box.js';
import type { SittingRecord, Sittings } from './sittings.js';
import { taskWords } from './words.js';

interface SitterActions {
  leave(): void;
  /** For someone who has started afresh by a slip. */
  goBack(): void;
  open(other: SittingRecord): void;
}

export function sitterLine(
  sitting: SittingRecord,
  wasMissed: boolean,
  sittings: Sittings,
  box: NameBox,
  actions: SitterActions,
  { language }: Context,
): Markup {
  const say = taskWords[language];
  const { id, name } = sitting;
  const link = (label: string, press: () => void): Markup =>
    html`<button type="button" class="quiet" @click=${press}>${label}</button>`;
  if (!name) {
    // A name is offered only once the computer has proved to be shared.
    if (sittings.all.every((one) => one.id === id)) return nothing;
    return html`<div class="links sitter">
      <div class="buttons"><label for="name">${say.mayName}</label>${nameBox(box, say.sign, '')}</div>
      ${sittings.hasWork(id) ? link(say.notMe, actions.leave) : link(say.undo, actions.goBack)}
    </div>`;
  }
  const other = sittings.besides(sitting);
  return html`<div class="links sitter">
    <b>${name}</b>
    ${link(say.notMe, actions.leave)}
    ${wasMissed ? html`<span class="remark" role="status">${say.notFound}</span>` : nothing}
    ${
      other
        ? html`<span class="buttons remark">${say.hasOther}<button
          type="button"
          @click=${() => actions.open(other)}
        >${say.openOther}</button></span>`
        : nothing
    }
  </div>`;
}
