import { html, nothing } from 'lit';
import { grouped } from '../../i18n/language.js';
import type { Answer } from '../../problem/problem.js';
import { answerOf, type SolvedForm } from '../../problem/solve-form.js';
import type { Queries } from '../../queries/queries.js';
import type { Context, Markup } from '../context.js';
import { progressBar } from '../controls.js';
import { digits, note, queryStatus, spaced } from '../notes.js';
import { originalLimits } from '../statement.js';
import type { JudgeInput } from './judge-input.js';
import { statedOutput } from './stated-output.js';

/** For an answer that is, or was, to be guessed. */
export interface Concealed {
  /** What stands in its place while it is hidden. */
  standIn?: Markup | undefined;
  verdict?: Markup;
}

export function outsideNote(isOutside: boolean | undefined, context: Context): Markup {
  return note(isOutside && context.say.outside(originalLimits(context)));
}

function shownAnswer({ id, query, none }: Answer, context: Context): Markup {
  const { value } = query;
  if (value === null) return html`<p data-question=${id}>${spaced(none ?? '')}</p>`;
  if (value === undefined) return queryStatus(query, context);
  // As a property, since a strict content policy refuses a style attribute.
  const style = `--characters: ${String(value).length}`;
  return html`<div
    class="value"
    part="answer"
    .style=${style}
    data-question=${id}
    data-value=${value}
  >${digits(value)}</div>`;
}

function hiddenAnswer({ query }: Answer, standIn: Markup, context: Context): Markup {
  const isSilent = answerOf(query) === null || query.state.is === 'running';
  return html`${standIn} ${isSilent ? nothing : queryStatus(query, context)}`;
}

/** A judge prints −1 for what is never reached. */
function asOutput(value: bigint | null | undefined): string | undefined {
  return value === undefined ? undefined : `${value ?? -1}\n`;
}

/** The question and its answer, in a room of one size for all that may stand there. */
export function mainAnswer(
  { analysis, readings }: SolvedForm,
  judge: JudgeInput,
  status: Markup,
  context: Context,
  { standIn, verdict }: Concealed = {},
): Markup {
  const { say, words } = context;
  const hint = readings.some((reading) => reading.failure) ? say.mend : say.fillIn;
  const answer = analysis?.answers[0];
  const { opened, outcome } = judge;
  const { list, failure } = outcome;
  const right = list ? list.answers.value : asOutput(answer?.query.value);
  const shown =
    answer && (standIn ? hiddenAnswer(answer, standIn, context) : shownAnswer(answer, context));
  return html`<div class="result ${failure ? 'earlier' : ''}" part="answers" aria-live="polite">
    <p class="question">${words.question}</p>
    ${shown ?? note(hint)} ${verdict} ${status}
    ${note(list && opened !== undefined && say.oneOfTests(opened + 1, grouped(list.count)))}
    ${opened === undefined || standIn ? nothing : statedOutput(outcome.statedOutput, right, context)}
  </div>`;
}

/** One bar for everything that runs. */
export function progress(queries: Queries, context: Context): Markup {
  const shares = queries.running.map(({ state }) => (state.is === 'running' ? state.progress : 0));
  if (shares.length === 0) return nothing;
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return progressBar(mean, () => queries.cancel(), context);
}
