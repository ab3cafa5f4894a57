import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { grouped } from '../../i18n/language.js';
import type { Answer, Download } from '../../problems/problem.js';
import { blamesField, type SolvedForm } from '../../problems/solve-form.js';
import type { Task } from '../../tasks/task.js';
import type { Tasks } from '../../tasks/tasks.js';
import { copyButton } from '../../widgets/copy.js';
import { digits, note, spaced, taskStatus } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import type { JudgeInput } from './judge-input.js';
import { outsideNote } from './limits.js';
import { statedOutput } from './stated-output.js';

const maxLargeDigits = 8;
const maxUnscrolledDigits = 200;

function answerRow({ id, label, task, none }: Answer, isMain: boolean, context: Context): Markup {
  if (task.failure && blamesField(task.failure)) return nothing;
  const { value } = task;
  const length = String(value).length;
  const scrolls = length > maxUnscrolledDigits;
  return html`<div class=${isMain ? 'answer main' : 'answer'}>
    <span class="label note">${spaced(label)}</span>
    ${isMain && value != null ? copyButton(String(value), context, label) : nothing}
    ${
      value === undefined
        ? taskStatus(task, context)
        : html`<div
            class="value ${length > maxLargeDigits ? 'long' : ''} ${scrolls ? 'scrolls' : ''}"
            tabindex=${scrolls ? 0 : nothing}
            part=${isMain ? 'answer' : nothing}
            data-question=${id}
            data-value=${value ?? nothing}
          >${value === null ? none : scrolls ? String(value) : digits(value)}</div>`
    }
    ${scrolls ? note(context.say.digitCount(grouped(length))) : nothing}
  </div>`;
}

export function answers(
  { analysis, readings }: SolvedForm,
  judge: JudgeInput,
  context: Context,
): Markup {
  const hint = readings.some(({ failure }) => failure) ? context.say.mend : context.say.fillIn;
  // The common start of a thousand halls has too many digits to spell out again on every turn.
  const row = (answer: Answer, i: number): unknown =>
    guard([answer.task.state, answer.label], () => answerRow(answer, i === 0, context));
  const value = analysis?.answers[0].task.value;
  const { list, opened } = judge;
  const right = list ? list.answers.value : value?.toString().concat('\n');
  return html`<div class="answers ${judge.failure ? 'earlier' : ''}" part="answers" aria-live="polite">
    ${analysis ? nothing : note(hint)}
    ${analysis?.answers.map(row)}
    ${note(list && opened !== undefined && context.say.oneOfTests(opened + 1, grouped(list.count)))}
    ${opened === undefined ? nothing : statedOutput(judge.statedOutput, right, context)}
    ${outsideNote(value !== undefined && analysis?.outsideOriginal, context)}
  </div>`;
}

/** One bar for everything that runs; it has no value until some task reports one. */
export function progress(tasks: Tasks, { say }: Context): Markup {
  const shares = tasks.running.map(({ state }) => (state.is === 'running' ? state.progress : 0));
  if (shares.length === 0) return nothing;
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  return html`<div class="progress">
    <progress aria-label=${say.working} value=${mean || nothing}></progress>
    <button type="button" @click=${() => tasks.cancel()}>${say.cancel}</button>
  </div>`;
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
