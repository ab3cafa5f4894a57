// The answers for ten values of one letter, from which a class can spot the rule.

import { html, nothing, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { inLetters, withLetter } from '../problem/givens.js';
import type { ProblemWords } from '../problem/problem.js';
import { answerOf, solveForm } from '../problem/solve-form.js';
import type { Values } from '../problem/values.js';
import { longText } from '../queries/long-text.js';
import type { Context, Markup } from '../widgets/context.js';
import { choices } from '../widgets/controls.js';
import { digits } from '../widgets/notes.js';
import { Toggle } from '../widgets/toggle.js';

const rows = 10n;

const nameOf = (key: string, { fields }: ProblemWords): string =>
  (key.length > 1 && fields[key]) || key;

export class AnswerTable {
  private readonly toggle: Toggle;
  private chosen = '';

  constructor(
    private readonly host: ReactiveControllerHost & { context: Context },
    private readonly open: (values: Values) => void,
  ) {
    this.toggle = new Toggle(host);
  }

  /** `input` is missing while there is no answer to vary. */
  render(input: Values | undefined, hidesCurrent: boolean): Markup {
    const { problem, language, words, say } = this.host.context;
    if (!input || Object.values(input).some(({ length }) => length > longText)) return nothing;
    const given = inLetters(problem, input);
    const tells = (letter: string): boolean => {
      const change = withLetter(problem, input, letter, BigInt(given[letter] ?? 0) + 1n);
      return hidesCurrent && problem.givesAway({ ...input, ...change }, input);
    };
    const present = problem.varies.filter((letter) => letter in given);
    // A table of nothing but question marks would be of no use.
    const letters = present.every(tells) ? present : present.filter((one) => !tells(one));
    const letter = letters.includes(this.chosen) ? this.chosen : (letters[0] ?? problem.varies[0]);
    const choose = (one: string): void => {
      this.chosen = one;
      this.host.requestUpdate();
    };
    const labels = Object.fromEntries(letters.map((one) => [one, nameOf(one, words)]));
    const table = (): Markup =>
      html`${guard([problem, language, letter, hidesCurrent, JSON.stringify(input)], () =>
        this.table(input, letter, BigInt(given[letter] ?? 0), hidesCurrent),
      )}`;
    const hasChoice = this.toggle.isOpen && letters.length > 1;
    return html`<div class="buttons">
        ${this.toggle.button(say.table)}
        ${
          hasChoice
            ? html`<span
              class="buttons aside"
              role="group"
              aria-label=${say.vary}
            ><span class="note">${say.vary}</span>${choices(labels, letter, choose)}</span>`
            : nothing
        }
      </div>
      ${this.toggle.content(table)}`;
  }

  private table(input: Values, letter: string, current: bigint, hidesCurrent: boolean): Markup {
    const { problem, language, words, say, askNow } = this.host.context;
    // From a round number, so that a click on a row does not move the others.
    const first = current - (current % rows);
    const row = (_: unknown, i: number): Markup => {
      const value = first + BigInt(i);
      const change = withLetter(problem, input, letter, value);
      const query = solveForm(problem, { ...input, ...change }, askNow, language).analysis
        ?.answers[0].query;
      if (!query) return nothing;
      const lack = answerOf(query) === null ? say.noAnswer : say.tooSlow;
      // Whatever the answer is, or the question marks themselves would tell it.
      const isTelling = value === current || problem.givesAway({ ...input, ...change }, input);
      const answer =
        query.value == null ? html`<span class="note">${lack}</span>` : digits(query.value);
      return html`<tr aria-current=${value === current}>
        <td><button
          type="button"
          aria-label="${letter} = ${value}"
          @click=${() => this.open(change)}
        >${digits(value)}</button></td>
        <td>${hidesCurrent && isTelling ? '?' : answer}</td>
      </tr>`;
    };
    const meaning = html`<span class="note">(${words.fields[letter]})</span>`;
    return html`<table class="varied">
      <thead>
        <tr><th>${nameOf(letter, words)} ${letter[1] ? nothing : meaning}</th><th>${say.answer}</th></tr>
      </thead>
      <tbody>${Array.from({ length: Number(rows) }, row)}</tbody>
    </table>`;
  }
}
