import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeFailure } from '../../i18n/failure.js';
import { grouped, shortened } from '../../i18n/language.js';
import type { Values } from '../../problem/values.js';
import type { Context, Markup } from '../context.js';
import { alert, digits, queryStatus, spaced } from '../notes.js';
import { outsideNote } from './answers.js';
import { type JudgeInput, testsPerPage } from './judge-input.js';

function pager(judge: JudgeInput, count: number, { say }: Context): Markup {
  const pages = Math.ceil(count / testsPerPage);
  if (pages === 1) return nothing;
  const { page } = judge;
  const jump = (event: Event): void =>
    judge.turnTo((event.target as HTMLInputElement).valueAsNumber - 1);
  return html`<div class="pager">
    <button type="button" ?disabled=${page === 0} @click=${() => judge.turnTo(page - 1)}>${say.previous}</button>
    <input type="number" min="1" max=${pages} aria-label=${say.page} .value=${live(String(page + 1))} @change=${jump} />
    ${spaced(say.ofPages(grouped(pages)))}
    <button type="button" ?disabled=${page === pages - 1} @click=${() => judge.turnTo(page + 1)}>${say.next}</button>
  </div>`;
}

export function testList(judge: JudgeInput, isHidden: boolean, context: Context): Markup {
  if (!judge.outcome.list) return nothing;
  const { say, language, words } = context;
  const { count, first, tests, answers, outsideOriginal } = judge.outcome.list;
  const lines = (isHidden ? undefined : answers.value)?.split('\n', first + tests.length) ?? [];
  const row = (
    test: Values,
    index: number,
  ): Markup => html`<tr aria-current=${index === judge.opened}>
    <td>
      <button
        type="button"
        aria-label=${say.openTest(index + 1)}
        @click=${() => judge.open(index)}
      >${index + 1}</button>
    </td>
    <td><code>${Object.values(test)
      .map((text) => shortened(text, 24))
      .join(' ')}</code></td>
    <td data-value=${lines[index] ?? nothing}>${digits(lines[index] ?? (isHidden ? '?' : ''))}</td>
  </tr>`;
  return html`<div class="tests">
    ${answers.failure ? alert(describeFailure(answers.failure, language, words)) : queryStatus(answers, context)}
    <table>
      <caption>${spaced(say.tests(grouped(count)))}</caption>
      <thead><tr><th>${say.test}</th><th>${say.input}</th><th>${say.answer}</th></tr></thead>
      <tbody>${tests.map((test, i) => row(test, first + i))}</tbody>
    </table>
    ${pager(judge, count, context)} ${outsideNote(outsideOriginal, context)}
  </div>`;
}
