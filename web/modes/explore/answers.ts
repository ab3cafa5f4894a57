import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { grouped } from '../../i18n/language.js';
import type { Analysis, Answer, Download } from '../../problems/problem.js';
import { blamesField, type SolvedForm } from '../../problems/solve-form.js';
import type { Task } from '../../tasks/task.js';
import type { Tasks } from '../../tasks/tasks.js';
import { progressBar } from '../../widgets/controls.js';
import { copyButton } from '../../widgets/copy.js';
import { digits, note, spaced, taskStatus } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { originalLimits } from '../../widgets/statement.js';
import type { Guessing } from './guess.js';
import type { JudgeInput } from './judge-input.js';
import { statedOutput } from './stated-output.js';

const maxLargeDigits = 8;
const maxUnscrolledDigits = 200;

function answerRow({ id, label, task, none }: Answer, isMain: boolean, context: Context): Markup {
  if (task.failure && blamesField(task.failure)) return nothing;
  const { value } = task;
  if (value === null) return html`<p class="note" data-question=${id}>${none}</p>`;
  const length = String(value).length;
  const scrolls = length > maxUnscrolledDigits;
  return html`<div class=${isMain ? 'answer main' : 'answer'}>
    <span class="label note">${spaced(label)}</span>
    ${isMain && value !== undefined ? copyButton(String(value), context, label) : nothing}
    ${
      value === undefined
        ? taskStatus(task, context)
        : html`<div
            class="value ${length > maxLargeDigits ? 'long' : ''} ${scrolls ? 'scrolls' : ''}"
            tabindex=${scrolls ? 0 : nothing}
            part=${isMain ? 'answer' : nothing}
            data-question=${id}
            data-value=${value}
          >${scrolls ? String(value) : digits(value)}</div>`
    }
    ${scrolls ? note(context.say.digitCount(grouped(length))) : nothing}
  </div>`;
}

/** The common start of a thousand halls has too many digits to spell out again on every turn. */
function keptRow(answer: Answer, isMain: boolean, context: Context): unknown {
  return guard([answer.task.state, answer.label], () => answerRow(answer, isMain, context));
}

export function outsideNote(isOutside: boolean | undefined, context: Context): Markup {
  return note(isOutside && context.say.outside(originalLimits(context)));
}

/** That there is no solution is an answer too. */
function hiddenAnswer(
  { answers: [{ task }] }: Analysis,
  guessing: Guessing,
  context: Context,
): Markup {
  return html`${guessing.controls()} ${task.failure?.code === 'no-solution' ? nothing : taskStatus(task, context)}`;
}

export function mainAnswer(
  { analysis, readings }: SolvedForm,
  judge: JudgeInput,
  guessing: Guessing,
  context: Context,
): Markup {
  const hint = readings.some(({ failure }) => failure) ? context.say.mend : context.say.fillIn;
  const value = analysis?.answers[0].task.value;
  const { list, opened } = judge;
  const { isHidden } = guessing;
  const right = list ? list.answers.value : value?.toString().concat('\n');
  const shown =
    analysis &&
    (isHidden
      ? hiddenAnswer(analysis, guessing, context)
      : keptRow(analysis.answers[0], true, context));
  return html`<div class="answers ${judge.failure ? 'earlier' : ''}" part="answers" aria-live="polite">
    ${shown ?? note(hint)} ${guessing.verdict()}
    ${note(list && opened !== undefined && context.say.oneOfTests(opened + 1, grouped(list.count)))}
    ${opened === undefined || isHidden ? nothing : statedOutput(judge.statedOutput, right, context)}
  </div>`;
}

export function furtherAnswers(analysis: Analysis | undefined, context: Context): Markup {
  const further = analysis?.answers.slice(1) ?? [];
  return html`<div class="further" aria-live="polite">${further.map((answer) => keptRow(answer, false, context))}</div>`;
}

/** One bar for everything that runs. */
export function progress(tasks: Tasks, context: Context): Markup {
  const shares = tasks.running.map(({ state }) => (state.is === 'running' ? state.progress : 0));
  if (shares.length === 0) return nothing;
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return progressBar(mean, () => tasks.cancel(), context);
}

/** `task` makes the file, once it has been asked for. */
export function download(
  file: Download | undefined,
  task: Task | undefined,
  request: () => void,
  context: Context,
): Markup {
  if (!file) return nothing;
  if (!file.make) return note(file.label);
  return html`<div>
    <button type="button" ?disabled=${task?.state.is === 'running'} @click=${request}>${file.label}</button>
    ${task?.failure ? taskStatus(task, context) : nothing}
  </div>`;
}
