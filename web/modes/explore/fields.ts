import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Arrival } from '../../host/pasting.js';
import { describeCause, fieldName } from '../../i18n/failure.js';
import { grouped, shortened } from '../../i18n/language.js';
import { groupedList } from '../../problems/givens.js';
import type { EditRow, Values } from '../../problems/problem.js';
import type { Reading } from '../../problems/solve-form.js';
import { longText } from '../../tasks/long-text.js';
import { onText } from '../../widgets/controls.js';
import { alert, spaced, taskStatus } from '../../widgets/notes.js';
import { stepByArrows } from '../../widgets/number-box.js';
import type { Context, Markup } from '../../widgets/panel.js';
import type { Form } from './form.js';

/** Nothing where that would only repeat what was typed. */
function readBack({ field, text, read }: Reading, { say }: Context): string | undefined {
  if (read === undefined) return undefined;
  if (field.kind === 'bits') return say.readAsBits(grouped(read.length));
  const list = groupedList(shortened(read, 120));
  if (field.kind === 'ranges') return say.readAsPositions(list);
  if (field.kind === 'numbers')
    return read === text.replaceAll(', ', ',').trim() ? undefined : say.readAs(list);
  return read === text.trim() ? undefined : say.readAs(grouped(read));
}

function remarks(reading: Reading, context: Context, form: Form): Markup {
  const { failure, field, text, task } = reading;
  const { say, language, words } = context;
  const read = readBack(reading, context);
  const offer = form.offer(reading);
  const place = failure && failure.column > 1 ? `, ${say.atCharacter(failure.column)}` : '';
  return html`
    ${failure ? alert(`${fieldName(field.key, language, words)}${place}: ${describeCause(failure, language, words)}`) : taskStatus(task, context)}
    ${read ? html`<p class="note">${field.key.length === 1 ? html`<b>${field.key}</b> ` : nothing}${spaced(read)}</p>` : nothing}
    ${offer ? html`<button type="button" @click=${offer.accept}>${offer.label}</button>` : nothing}
    ${
      text.length > longText
        ? html`<p class="note">
            ${say.notInLink}
            <button type="button" @click=${() => form.edit(reading.box, '')}>${say.clear}</button>
          </p>`
        : nothing
    }`;
}

export function fieldBox(reading: Reading, context: Context, form: Form): Markup {
  const { box, field, text, failure } = reading;
  const { say, words, askNow } = context;
  const isLong = text.length > longText;
  const emptyHint = field.whenEmpty === 'optional' ? say.optional : '';
  const hint = words.hints?.[box.key];
  const paste = (event: Arrival): void => form.paste(box, event);
  // As a property, since a strict content policy refuses a style attribute.
  return html`<div class="field ${box.kind}" .style=${`--characters: ${text.length}`}>
    <label for=${box.key}>${field.key.length === 1 ? html`<b>${field.key}</b>` : nothing} ${words.fields[field.key]}
      ${hint ? html`<span class="note">(${hint})</span>` : nothing}</label>
    <input
      id=${box.key}
      name=${field.key}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${isLong ? say.longText(grouped(text.length)) : emptyHint}
      aria-invalid=${failure !== undefined}
      aria-describedby="${box.key}-remarks"
      ?readonly=${isLong}
      .value=${live(isLong ? '' : text.replace(/[\r\n]+/g, ' '))}
      @input=${onText((typed) => form.edit(box, typed))}
      @keydown=${box.kind === 'number' ? stepByArrows(askNow) : nothing}
      @paste=${paste}
      @drop=${paste}
      @beforeinput=${paste}
    />
  </div>
  <div class="remarks" id="${box.key}-remarks">${remarks(reading, context, form)}</div>`;
}

export function editor(rows: EditRow[], change: (values: Values) => void): Markup {
  const button = ({ text, label, values, removesRow }: EditRow['edits'][number]): Markup => {
    // The next row's button comes under the pointer, and a double click must not get that too.
    const press = ({ detail }: MouseEvent): unknown =>
      values && !(removesRow && detail > 1) && change(values);
    return html`<button type="button" aria-label=${label} aria-disabled=${!values} @click=${press}>${text}</button>`;
  };
  const row = ({ title, edits }: EditRow): Markup =>
    html`<div class="buttons">${title} ${edits.map(button)}</div>`;
  return html`${rows.map(row)}`;
}
