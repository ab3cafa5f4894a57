import { html, nothing } from 'lit';
import type { Language } from '../../i18n/language.js';
import { describeReport } from '../../judge/describe.js';
import type { Report } from '../../judge/judge.js';
import { reportWords } from '../../judge/report-words.js';
import type { Values } from '../../problems/problem.js';
import type { Markup } from '../../widgets/panel.js';
import { checkWords } from './words.js';

export function labelledTexts(texts: [label: string, text: string][]): Markup {
  return html`<dl class="check-texts">
    ${texts.map(([label, text]) => html`<div><dt class="note">${label}</dt><dd><pre>${text}</pre></dd></div>`)}
  </dl>`;
}

export function reportPanel(
  report: Report,
  language: Language,
  play: (values: Values) => void,
): Markup {
  const say = reportWords[language];
  const { groups, mistakes, failure, conditions } = describeReport(report, language);
  const { points, maxPoints } = report;
  const link = report.failure?.link;
  const rows = groups.map(
    ({ name, scope, points, result, isPassed }) => html`<tr>
      <th scope="row">${name}<p class="note">${scope}</p></th>
      <td>${points}</td>
      <td class=${isPassed ? 'good' : 'error'}>${result}</td>
    </tr>`,
  );
  return html`<section class="stack check-card check-report" aria-labelledby="check-score">
    <h2 id="check-score" part="score" data-value=${points} class=${failure ? '' : 'good'}>
      ${checkWords[language].score}: ${points}/${maxPoints}
    </h2>
    ${mistakes.map((mistake) => html`<p class="check-mistake"><b>${say.fits}</b> ${mistake}</p>`)}
    ${
      failure && link
        ? html`<h3>${failure.heading}</h3>
            ${labelledTexts(failure.texts)}
            <p><button type="button" @click=${() => play(link)}>${say.play}</button></p>`
        : nothing
    }
    <table>
      <tr><th>${say.group}</th><th>${say.points}</th><th>${say.result}</th></tr>
      ${rows}
    </table>
    <p class="note">${conditions}</p>
  </section>`;
}
