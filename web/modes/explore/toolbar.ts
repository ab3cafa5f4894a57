import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { givensOf, inOneLine } from '../../problems/givens.js';
import { areSame, type Example } from '../../problems/problem.js';
import { note } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';

function shownExample({ problem, inputs }: Context): number {
  return problem.examples.findIndex(({ values }) => areSame(values, inputs.values));
}

/** What an example shows is often its answer, so while that is hidden it goes by its numbers. */
export function exampleMenu(context: Context, open: (example: Example) => void): Markup {
  const { problem, language, words, keys, say } = context;
  const shown = shownExample(context);
  const choose = (event: Event): void => {
    const { selectedIndex } = event.target as HTMLSelectElement;
    open(problem.examples[selectedIndex - 1] ?? { values: problem.sample });
  };
  const option = ({ values }: Example, i: number): Markup =>
    html`<option .selected=${live(i === shown)}>${keys.hidesAnswer ? inOneLine(givensOf(problem, values, language)) : words.examples[i]}</option>`;
  return html`<select name="examples" aria-label=${say.examples} @change=${choose}>
    <option disabled .selected=${live(shown < 0)}>${say.examples}</option>
    ${problem.examples.map(option)}
    <option>${say.sample}</option>
  </select>`;
}

/** The menu is too narrow to show this whole. */
export function exampleNote(context: Context): Markup {
  return note(context.words.examples[shownExample(context)]);
}

export function hidingSwitch({ keys, say }: Context): Markup {
  const toggle = (): void => keys.set({ answer: keys.hidesAnswer ? null : 'hidden', turn: null });
  return html`<label class="switch">
    <input type="checkbox" role="switch" .checked=${live(keys.hidesAnswer)} @change=${toggle} />${say.hideAnswer}
  </label>`;
}
