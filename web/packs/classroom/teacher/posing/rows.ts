// A row of the form for each number: where it stands in a test, and its bounds or its one value.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../../core/i18n/language.js';
import type { Markup } from '../../../../core/widgets/context.js';
import { onText } from '../../../../core/widgets/controls.js';
import { alert, sentence } from '../../../../core/widgets/notes.js';
import { menu } from '../menu.js';
import { type Form, type Outline, type Question, type Reading, readKeys } from './outline.js';
import { posingWords } from './words.js';

export interface Editing {
  form: Form;
  outline: Outline;
  failures: Reading['failures'];
  language: Language;
  change(change: Partial<Outline>): void;
}

function placeMenu(
  key: string,
  label: string,
  { form, outline, language, change }: Editing,
): Markup {
  const say = posingWords[language];
  const reads = readKeys(form, outline);
  const others = reads.filter((other) => other !== key);
  const places = say.places.slice(0, others.length + 1).map((name, i) => [`at${i}`, name]);
  function choose(chosen: string): void {
    if (chosen !== 'fixed') others.splice(Number(chosen.slice('at'.length)), 0, key);
    change({ reads: [...others, ...outline.reads.filter((unused) => !reads.includes(unused))] });
  }
  const chosen = reads.includes(key) ? `at${reads.indexOf(key)}` : 'fixed';
  const items = { ...Object.fromEntries(places), fixed: say.fixed };
  return menu(`place-${key}`, `${label}: ${say.place}`, items, chosen, choose);
}

export function numberRow(
  { key, label: labels, whenEmpty }: Question['rows'][number],
  editing: Editing,
): Markup {
  const { form, outline, failures, language, change } = editing;
  const say = posingWords[language];
  const label = labels[language];
  const set = (part: 'offset' | 'least' | 'most' | 'fixed', text: string): void =>
    change({ [part]: { ...outline[part], [key]: text } });
  const box = (part: 'least' | 'most' | 'fixed', hint: string): Markup => html`<input
    type="text"
    name="${part}-${key}"
    autocomplete="off"
    aria-label="${label}: ${say.boxes[part]}"
    placeholder=${hint}
    aria-invalid=${!!(failures[key] ?? failures[`${part} ${key}`])}
    .value=${live(outline[part][key] ?? '')}
    @input=${onText((text) => set(part, text))}
  />`;
  const isRead = outline.reads.includes(key);
  const [least, most] = form.onRing.includes(key)
    ? say.ringEnds
    : [say.boxes.least, say.boxes.most];
  const offset = outline.offset[key] ?? '';
  const shift = (chosen: string): void => set('offset', chosen);
  const failure = failures[key] ?? failures[`least ${key}`] ?? failures[`most ${key}`];
  return html`<div class="posing-row" role="group" aria-label=${label}>
    <b>${label}</b>
    ${placeMenu(key, label, editing)}
    <div class="posing-boxes">
      ${
        isRead
          ? html`${box('least', least)}<span aria-hidden="true">&hellip;</span>${box('most', most)}`
          : box('fixed', whenEmpty?.[language] ?? '')
      }
    </div>
    ${
      isRead && (key === form.shifted || offset)
        ? html`<div class="posing-offset">
          ${menu(`offset-${key}`, `${label}: ${say.offset}`, say.offsets, offset as '', shift)}
        </div>`
        : nothing
    }
    ${failure ? alert(sentence(failure, language)) : nothing}
  </div>`;
}
