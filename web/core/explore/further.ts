// What goes beyond the original problem: further answers, the halls' editor and the whole order.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { grouped } from '../i18n/language.js';
import type { Analysis, Answer, Download, EditRow } from '../problem/problem.js';
import { blamesField } from '../problem/solve-form.js';
import type { Values } from '../problem/values.js';
import type { Query } from '../queries/query.js';
import type { Context, Markup } from '../widgets/context.js';
import { digits, note, queryStatus, spaced } from '../widgets/notes.js';

const maxUnscrolledDigits = 200;

function furtherAnswer({ id, label, query, none }: Answer, context: Context): Markup {
  if (query.failure && blamesField(query.failure)) return nothing;
  const { value } = query;
  if (value === null) return html`<p class="note" data-question=${id}>${spaced(none ?? '')}</p>`;
  const heading = html`<p class="note">${spaced(label)}</p>`;
  if (value === undefined) return html`<div>${heading}${queryStatus(query, context)}</div>`;
  const { length } = String(value);
  const scrolls = length > maxUnscrolledDigits;
  return html`<div>
    ${heading}
    <div class="value ${scrolls ? 'scrolls' : ''}" tabindex=${scrolls ? 0 : nothing}
      data-question=${id} data-value=${value}
    >${scrolls ? String(value) : digits(value)}</div>
    ${note(scrolls && context.say.digitCount(grouped(length)))}
  </div>`;
}

export function furtherAnswers(analysis: Analysis | undefined, context: Context): Markup {
  // The common start of a thousand halls has too many digits to spell out again on every turn.
  const kept = (answer: Answer): unknown =>
    guard([answer.query.state, answer.label], () => furtherAnswer(answer, context));
  return html`<div class="further" aria-live="polite">${analysis?.answers.slice(1).map(kept)}</div>`;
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

/** `query` makes the file, once it has been asked for. */
export function download(
  file: Download | undefined,
  query: Query | undefined,
  request: () => void,
  context: Context,
): Markup {
  if (!file) return nothing;
  if (!file.make) return note(file.label);
  return html`<div>
    <button
      type="button"
      class="quiet"
      ?disabled=${query?.state.is === 'running'}
      @click=${request}
    >${file.label}</button>
    ${query?.failure ? queryStatus(query, context) : nothing}
  </div>`;
}
