import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Language, shortened } from '../../../core/i18n/language.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { isRight } from '../judging/answers.js';
import { describeDifference, describeDoubt } from '../judging/describe.js';
import { describeCrash } from '../judging/describe-crash.js';
import type { Difference } from '../judging/judge.js';
import { reportWords } from '../judging/report-words.js';
import type { Finding } from '../judging/runner.js';
import { visible } from '../judging/shown.js';
import { cause, labelled, labelledText, unjudged } from './findings.js';
import { compilerSays } from './report-panel.js';
import type { Outcome } from './run-once.js';
import { checkWords } from './words.js';

export interface ManualRun extends Outcome {
  input: string;
  code: string;
  difference?: Difference | undefined;
  /** A right program may crash on an input that the problem does not allow. */
  isAllowed: boolean;
}

export interface RunView {
  format: string;
  input: string;
  answer: string | undefined;
  /** Why there is no answer. */
  status: Markup;
  /** Whether a run is only called right or wrong. */
  hidesAnswer: boolean;
  lastRun: ManualRun | undefined;
  code: string;
}

/** More would only slow the page down. */
const maxShown = 70_000;

export function findingsOf(run: ManualRun, language: Language): Finding[] {
  const { verdict, error, doubt, located } = run;
  if (located.length > 0) return located.map((finding) => finding[language]);
  const hasCrashed =
    verdict === 'crashed' || verdict === 'memory' || error.includes('Exception in thread');
  const isTelling = hasCrashed && !doubt && run.isAllowed;
  return isTelling ? [describeCrash(error, verdict === 'memory', language)] : [];
}

/** The core reads more than a judge ever writes, such as 10^18. The format's "…" is any line. */
function isAsJudgeWrites(input: string, format: string): boolean {
  const widths = (text: string): number[] =>
    text
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ +/).length);
  const typed = widths(input);
  return (
    !/[^\d \n]/.test(input.replace(/(^|\s)-(?=\d)/g, '$1')) &&
    widths(format.replace(/\n…$/, '')).every((width, i) => (typed[i] ?? width) === width)
  );
}

function outcome(run: ManualRun, { answer, hidesAnswer }: RunView, language: Language): Markup {
  const say = checkWords[language];
  const hasEnded = run.verdict === 'ended';
  if (hasEnded && answer === undefined) return nothing;
  if (isRight(run, answer ?? '')) return html`<p class="good">${say.isRight}</p>`;
  const findings = findingsOf(run, language).map(cause);
  // Run gives no score anyway, so a compile error needs no word about that.
  if (run.compilerErrors) return html`${findings}`;
  if (run.doubt) return html`${findings}${unjudged(describeDoubt(run.doubt, language))}`;
  const verdict = reportWords[language].verdicts[hasEnded ? 'wrong' : run.verdict];
  const difference = hasEnded && !hidesAnswer ? describeDifference(run.difference, language) : '';
  return html`<p class="error"><b class="capital">${verdict}.</b> ${difference}</p>${findings}`;
}

/** The input and its answer. With `type`, the input is a box, and the program's output is beside it. */
export function runBoxes(
  view: RunView,
  type: ((text: string) => void) | undefined,
  context: Context,
): Markup {
  const { format, input, answer, lastRun } = view;
  const { language } = context;
  const say = { ...checkWords[language], ...reportWords[language] };
  const isOld = lastRun && (lastRun.code !== view.code || lastRun.input !== input);
  const rows = Math.min(Math.max(input.split('\n').length, 3), 10);
  const inputBox = html`<textarea part="input" rows=${rows} spellcheck="false"
    autocapitalize="off" aria-label=${say.runInput}
    .value=${live(input)} @input=${onText((typed) => type?.(typed))}></textarea>`;
  const outputBox = html`<pre
    part="output"
    tabindex="0"
    class=${isOld ? 'old' : ''}
  >${visible(shortened(lastRun?.output ?? '', maxShown))}</pre>`;
  return html`<dl class="texts ${type ? 'check-run' : ''}">
      ${labelledText(say.format, format)}
      ${
        type
          ? html`${labelled(say.input, inputBox)}${labelled(say.output, outputBox)}`
          : labelledText(say.input, input)
      }
      ${labelledText(say.answer, view.hidesAnswer ? '?' : shortened(answer ?? '', maxShown))}
    </dl>
    ${
      answer === undefined
        ? html`<div>${input.trim() ? view.status : alert(say.noInput)}</div>`
        : note(!isAsJudgeWrites(input, format) && say.notAsJudge)
    }
    <div role="status" class="stack check-outcome">
      ${isOld ? html`<p class="note">${say.oldRun}</p>` : lastRun ? outcome(lastRun, view, language) : nothing}
    </div>
    ${compilerSays(lastRun ?? {}, language)}
    ${
      lastRun?.error
        ? html`<dl class="check-stderr">${labelledText(say.error, visible(lastRun.error))}</dl>`
        : nothing
    }`;
}
