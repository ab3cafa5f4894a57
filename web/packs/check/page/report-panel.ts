import { html, nothing } from 'lit';
import type { Language, Translated } from '../../../core/i18n/language.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { describeReport, whoRefused } from '../judging/describe.js';
import type { Report } from '../judging/judge.js';
import { reportWords } from '../judging/report-words.js';
import type { Finding } from '../judging/runner.js';
import { visible } from '../judging/shown.js';
import { explainedCause, labelledText, unjudged } from './findings.js';
import { lessonLink } from './lesson-link.js';
import { checkWords } from './words.js';

export interface ReportView {
  report: Report;
  /** Whether the code has changed since. */
  isOld: boolean;
  /** Whether the failing input is one whose answer is being guessed. */
  hidesAnswer: boolean;
  /** The failing input, drawn. */
  figure: Markup;
  /** Missing where there is no box to put that input in. */
  useInput: ((input: string) => void) | undefined;
  /** Missing where the program cannot be followed. */
  followInput: ((input: string) => void) | undefined;
}

export function compilerSays(
  { compilerErrors, located = [] }: { compilerErrors?: string; located?: Translated<Finding>[] },
  language: Language,
): Markup {
  if (!compilerErrors) return nothing;
  const label = whoRefused(located, language);
  return html`<dl class="check-compiler">${labelledText(label, visible(compilerErrors))}</dl>`;
}

function heading({ report, isOld }: ReportView, language: Language): Markup {
  const say = checkWords[language];
  const { points, maxPoints, isSettled, seconds, failure } = report;
  if (!isSettled) return html`<h2 id="check-score">${reportWords[language].unjudged}</h2>`;
  const isUntimed = seconds === undefined;
  return html`<h2
    id="check-score"
    part="score"
    data-value=${points}
    class=${failure || points < maxPoints || isUntimed || isOld ? '' : 'good'}
  >
    ${say.score}: ${points}/${maxPoints} ${isUntimed ? html`<small>${say.timeNotChecked}</small>` : nothing}
  </h2>`;
}

export function reportPanel(view: ReportView, context: Context): Markup {
  const { language } = context;
  const { report, isOld, hidesAnswer, figure, useInput, followInput } = view;
  const hidden = hidesAnswer && report.failure && { ...report.failure, answer: '?', way: [] };
  const say = { ...checkWords[language], ...reportWords[language] };
  const { groups, causes, doubt, conditions } = describeReport(report, language);
  const { failure } = describeReport(hidden ? { ...report, failure: hidden } : report, language);
  const rows = groups.map(
    ({ name, scope, points, result, isPassed }) => html`<tr>
      <th scope="row">${name}<p class="note">${scope}</p></th>
      <td>${points}</td>
      <td class=${isPassed ? 'good' : report.isSettled ? 'error' : ''}>${result}</td>
    </tr>`,
  );
  const table = html`<table>
      <tr><th>${say.group}</th><th>${say.points}</th><th>${say.result}</th></tr>
      ${rows}
    </table>
    <p class="note">${conditions}</p>`;
  const input = report.failure?.run.input ?? '';
  const button = (label: string, use: ReportView['useInput'], part?: string): Markup =>
    use
      ? html`<button type="button" part=${part ?? nothing} @click=${() => use(input)}>${label}</button>`
      : nothing;
  // The true count would give a hidden answer away.
  const told = causes.filter(({ id }) => !hidesAnswer || id !== 'difference');
  return html`<section
    part="report"
    class="stack card check-report ${isOld ? 'old' : ''}"
    aria-labelledby="check-score"
  >
    <div class="stack check-summary">
    <div class="buttons">
      ${heading(view, language)} ${isOld ? html`<b class="note">${say.oldReport}</b>` : nothing}
    </div>
    ${told.map((finding) => explainedCause(finding, lessonLink(report.problem, finding.id, context)))}
    ${unjudged(doubt)}
    </div>
    ${compilerSays({ ...report, located: report.located.map(({ finding }) => finding) }, language)}
    ${
      failure
        ? html`<div class="check-failure">
            <div class="stack">
              <h3>${failure.heading}</h3>
              <dl class="texts">${failure.texts.map((text) => labelledText(...text))}</dl>
              ${failure.difference ? html`<p class="check-way"><b>${failure.difference}</b></p>` : nothing}
              ${failure.way.map((line) => html`<p class="check-way">${line}</p>`)}
              <div class="buttons">
                ${button(say.followInput, followInput, 'follow')} ${button(say.useInput, useInput)}
              </div>
            </div>
            <div aria-live="off">${figure}</div>
          </div>
          ${failure.errors.map((text) => html`<dl>${labelledText(...text)}</dl>`)}`
        : nothing
    }
    ${report.compilerErrors === undefined ? table : nothing}
  </section>`;
}
