import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Arrival } from '../../host/pasting.js';
import { describeCause, fieldName } from '../../i18n/failure.js';
import { grouped, shortened } from '../../i18n/language.js';
import { groupedList } from '../../problem/givens.js';
import type { Reading } from '../../problem/solve-form.js';
import { longText } from '../../queries/long-text.js';
import type { Context, Markup } from '../context.js';
import { onText } from '../controls.js';
import { inked, withLetters } from '../intro.js';
import { alert, queryStatus, spaced } from '../notes.js';
import { stepByArrows } from '../number-box.js';
import { startDrag } from './dragging.js';
import type { Form } from './form.js';

const chevrons = html`<svg viewBox="0 0 10 20"><path d="M1 7l4-4 4 4M1 13l4 4 4-4" /></svg>`;

/** Nothing where that would only repeat what was typed. */
function readBack({ field, text, read }: Reading, { say }: Context): string | undefined {
  if (read === undefined || field.choices) return undefined;
  if (field.kind === 'bits') return say.readAsBits(grouped(read.length));
  const list = groupedList(shortened(read, 120));
  if (field.kind === 'ranges') return say.readAsPositions(list);
  if (field.kind !== 'number')
    return read === text.replaceAll(', ', ',').trim()
      ? undefined
      : say.readAs(list, field.kind !== 'numbers');
  return read === text.trim() ? undefined : say.readAs(grouped(read), true);
}

export function remarks(reading: Reading, context: Context, form: Form): Markup {
  const { failure, field, text, query } = reading;
  const { say, language, words } = context;
  const read = readBack(reading, context);
  const isNamed = field.kind === 'number' || field.kind === 'signed-numbers';
  const name = field.key.length > 1 ? words.fields[field.key] : undefined;
  const offer = form.offer(reading);
  const place = failure && failure.column > 1 ? `, ${say.atCharacter(failure.column)}` : '';
  return html`<div id="${reading.box.key}-remarks">
    ${
      failure
        ? alert(
            `${fieldName(field.key, language, words)}${place}: ${describeCause(failure, language, words)}`,
          )
        : queryStatus(query, context)
    }
    ${
      read
        ? html`<p class="note">
          ${isNamed ? html`${inked(field.key, context, name)} ` : nothing}${spaced(read)}
        </p>`
        : nothing
    }
    ${offer ? html`<button type="button" class="quiet" @click=${offer.accept}>${offer.label}</button>` : nothing}
    ${
      text.length > longText
        ? html`<p class="note">
            ${say.notInLink}
            <button type="button" class="quiet" @click=${() => form.edit(reading.box, '')}>${say.clear}</button>
          </p>`
        : nothing
    }</div>`;
}

function label({ box, field }: Reading, context: Context): Markup {
  const { fields, labels } = context.words;
  const name = fields[field.key] ?? '';
  const usual = field.key.length === 1 ? `{${field.key}} ${name}` : `{${field.key}:${name}}`;
  return html`<label for=${box.key}>${withLetters(labels?.[field.key] ?? usual, context)}</label>`;
}

/** A link may hold something else. That is shown too, until another is chosen. */
function choiceBox(reading: Reading, context: Context, form: Form): Markup {
  const { box, text, failure } = reading;
  const { key, choices = [] } = box;
  const chosen = failure ? text : (reading.read ?? choices[0]);
  const option = (value: string, name = context.words.choices?.[value]): Markup =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  return html`<div class="field">
    ${label(reading, context)}
    <select
      id=${key}
      name=${key}
      aria-invalid=${failure !== undefined}
      aria-describedby="${key}-remarks"
      @change=${onText((value) => form.edit(box, value))}
    >${choices.map((one) => option(one))}${failure ? option(text, shortened(text, 12)) : nothing}</select>
  </div>`;
}

export function fieldBox(reading: Reading, context: Context, form: Form): Markup {
  const { box, field, text, failure } = reading;
  if (box.choices) return choiceBox(reading, context, form);
  const { say, words, askNow } = context;
  const isLong = text.length > longText;
  const emptyHint = field.whenEmpty === 'optional' ? say.optional : '';
  const paste = (event: Arrival): void => form.paste(box, event);
  const isNumber = box.kind === 'number';
  // The arrow keys send a plain event: they step the number that is there, and type no new one.
  function edit(event: Event): void {
    const { value } = event.target as HTMLInputElement;
    if (event instanceof InputEvent || !isNumber || reading.read === undefined)
      form.edit(box, value);
    else form.step(box, value);
  }
  function drag(event: PointerEvent): void {
    const from = text.trim() ? reading.read : '0';
    if (from !== undefined) startDrag(event, (steps) => form.drag(box, BigInt(from), steps));
  }
  // As a property, since a strict content policy refuses a style attribute.
  return html`<div
    class="field ${isNumber ? 'number' : box.kind === 'signed-numbers' ? 'steps' : 'list'}"
    .style=${`--characters: ${text.length}`}
    @pointerdown=${isNumber ? drag : nothing}
  >
    ${label(reading, context)}
    <input
      id=${box.key}
      name=${field.key}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${isLong ? say.longText(grouped(text.length)) : (words.hints?.[box.key] ?? emptyHint)}
      aria-invalid=${failure !== undefined}
      aria-describedby="${box.key}-remarks"
      ?readonly=${isLong}
      .value=${live(isLong ? '' : text.replace(/[\r\n]+/g, ' '))}
      @input=${edit}
      @keydown=${isNumber ? stepByArrows(askNow) : nothing}
      @paste=${paste}
      @drop=${paste}
      @beforeinput=${paste}
    />
    ${isNumber ? html`<span class="grip" title=${say.dragHint} aria-hidden="true">${chevrons}</span>` : nothing}
  </div>`;
}
