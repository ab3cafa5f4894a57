import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { raised } from '../i18n/language.js';
import { givensOf, inOneLine } from '../problem/givens.js';
import type { Example } from '../problem/problem.js';
import type { Context, Markup } from '../widgets/context.js';
import { quietMenu } from '../widgets/controls.js';
import { note } from '../widgets/notes.js';

/** What an example shows is often its answer, so while that is hidden it goes by its numbers. */
export function exampleMenu(context: Context, open: (example: Example) => void): Markup {
  const { problem, inputs, language, words, keys, say } = context;
  const nameOf = ({ values }: Example, i: number): string =>
    keys.hidesAnswer
      ? raised(inOneLine(givensOf(problem, values, language)))
      : (words.examples[i] ?? '');
  return quietMenu({
    name: 'examples',
    label: say.examples,
    items: [...problem.examples.map(nameOf), say.sample],
    chosen: inputs.example,
    choose: (index) => open(problem.examples[index] ?? { values: problem.sample }),
  });
}

export function exampleNote({ words, inputs }: Context): Markup {
  return note(words.examples[inputs.example]);
}

export function hidingSwitch({ keys, inputs, say }: Context): Markup {
  const toggle = (): void =>
    keys.hidesAnswer ? keys.set({ answer: null, turn: null }) : inputs.hide();
  return html`<label class="quiet switch">
    <input type="checkbox" role="switch" .checked=${live(keys.hidesAnswer)} @change=${toggle} />${say.hideAnswer}
  </label>`;
}
