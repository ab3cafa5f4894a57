import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { findProblem } from '../../../core/problem/catalogue.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { quietMenu } from '../../../core/widgets/controls.js';
import { note } from '../../../core/widgets/notes.js';
import { describeWork, markWords, problemTitles } from '../handin/words.js';
import { detail, type RowActions } from './detail.js';
import { canRun } from './marker.js';
import { solvables } from './solvable.js';
import { type Counted, commonCauses, firstRows, missedExercises } from './stumbles.js';
import type { Row, WorkTable } from './tables.js';
import { tableWords } from './words.js';

/** A cell, by its entry's id and its column. */
export type Cell = { id: string; exercise: number } | undefined;

export interface TableActions extends RowActions {
  /** For programs that came as files, and so name no problem. */
  moveTo(table: WorkTable, problem: string): void;
}

export interface TableView {
  table: WorkTable;
  opened: Cell;
  /** A table that is far off the screen has only its names and scores. */
  isNear: boolean;
  actions: TableActions;
  open(cell: Cell): void;
}

const shownExercises = 3;

function cells(row: Row, opened: Cell, open: TableView['open'], { language }: Context): Markup[] {
  const { entry, program, score } = row;
  const say = tableWords[language];
  const button = (exercise: number, look: string, text: string, label?: string): Markup => {
    const isOpen = opened?.id === entry.id && opened.exercise === exercise;
    const toggle = (): void => open(isOpen ? undefined : { id: entry.id, exercise });
    return html`<td class="cell"><button
      type="button"
      class=${look}
      aria-label=${label ?? nothing}
      aria-expanded=${isOpen}
      @click=${toggle}
    >${text}</button></td>`;
  };
  if (!entry.outcomes) {
    const look = score === undefined ? '' : score === 100 ? 'good' : 'wrong';
    return [button(0, `worded ${look}`, program?.verdict ?? say.waiting)];
  }
  return [...entry.outcomes].map((outcome, i) => {
    const [look, sign, word] =
      outcome === '1'
        ? ['good', '✓', say.right]
        : outcome === '0'
          ? ['wrong', '✗', say.wrong]
          : ['', '–', say.leftOut];
    return button(i, look, sign, `${say.exercise(i + 1)}: ${word}`);
  });
}

/** `more` are the cells after the score. */
function rowView(
  { entry, score, place, namesakes }: Row,
  more: unknown,
  { language }: Context,
): Markup {
  const { name } = entry.submission;
  const repeated =
    namesakes > 1
      ? html` <span class="repeat">${markWords[language].repeat(place)}</span>`
      : nothing;
  return html`<tr part="pupil" data-name=${name} data-value=${score ?? nothing}>
    <th scope="row">${name}${repeated}</th><td class="points">${score ?? ''}</td>${more}
  </tr>`;
}

function rowsView({ table, opened, isNear, actions, open }: TableView, context: Context): unknown {
  const width = 2 + Number(table.work.count ?? 1);
  const view = (row: Row): Markup => {
    const { entry, place, namesakes } = row;
    const own = opened?.id === entry.id ? opened : undefined;
    const content = (): Markup =>
      html`${rowView(row, isNear ? cells(row, own, open, context) : nothing, context)}${
        own
          ? html`<tr><td colspan=${width}>${detail(row, own.exercise, actions, context)}</td></tr>`
          : nothing
      }`;
    return html`${guard([entry, place, namesakes, own, isNear, context.language], content)}`;
  };
  return repeat(table.rows, ({ entry }) => entry.id, view);
}

function stumbles(table: WorkTable, { language }: Context): Markup {
  const say = tableWords[language];
  const pupils = firstRows(table).length;
  const list = (title: string, lines: Counted<string>[]): Markup =>
    lines.length === 0
      ? nothing
      : html`<h4>${title}</h4>
        <ul>
          ${lines.map(([text, count]) => html`<li><b>${say.outOf(count, pupils)}</b><span>${text}</span></li>`)}
        </ul>`;
  const { problems: ids, count } = table.work;
  const nameOf = (exercise: number): string =>
    `${say.exercise(exercise + 1)}, ${findProblem(ids[exercise % ids.length] ?? '')?.words[language].title}`;
  const exercises = missedExercises(table).slice(0, shownExercises);
  return html`<div class="stumbles">
    ${list(
      say.missed,
      exercises.map(([exercise, missers]) => [nameOf(exercise), missers]),
    )}
    ${list(count ? say.fitting : say.causes, commonCauses(table, language))}
    ${note(pupils < table.rows.length && say.firstCounts)}
  </div>`;
}

function heading(table: WorkTable, actions: TableActions, context: Context): Markup {
  const { work } = table;
  const { language } = context;
  const say = tableWords[language];
  const problems = solvables(context);
  const menu = quietMenu({
    name: 'solved',
    label: say.otherProblem,
    items: problems.map(({ title }) => title),
    chosen: -1,
    choose: (index) => actions.moveTo(table, problems[index]?.id ?? ''),
  });
  const carried = table.entries.filter(({ isMarkCarried }) => isMarkCarried);
  const runnable = carried.filter(canRun);
  const rerun = (): void => actions.markAgain(runnable);
  const aboutCarried = html`<p class="note">${say.carried(carried.length)}
    ${runnable.length > 0 ? html`<button type="button" class="quiet" @click=${rerun}>${say.runHere}</button>` : nothing}
  </p>`;
  return html`<div class="links marks-heading">
    <h3>${work.title || say.looseFiles}</h3>
    ${note(`${describeWork(work, language)} · ${say.pupils(firstRows(table).length)}`)}
    ${work.title ? nothing : menu}
    ${table.warning ? html`<p class="repeat">${table.warning}.</p>` : nothing}
    ${carried.length > 0 ? aboutCarried : nothing}
  </div>`;
}

export function tableView(view: TableView, context: Context): Markup {
  const { table, isNear, actions } = view;
  const { work } = table;
  const say = tableWords[context.language];
  const exercises = Array.from({ length: Number(work.count ?? 0) }, (_, i) => i);
  const missed = new Map(missedExercises(table));
  const solved = (exercise: number): number =>
    firstRows(table).length - (missed.get(exercise) ?? 0);
  const columns = work.count
    ? exercises.map((i) => html`<th scope="col" class="cell">${i + 1}</th>`)
    : html`<th scope="col">${problemTitles(work, context.language)}</th>`;
  const totals = html`<tfoot>
    <tr>
      <th scope="row" colspan="2">${say.rightReplies}</th>
      ${exercises.map((i) => html`<td class="cell">${solved(i)}</td>`)}
    </tr>
  </tfoot>`;
  return html`${heading(table, actions, context)}
    <div class="marks-table"><table>
      <thead>
        <tr><th scope="col">${say.pupil}</th><th scope="col" class="points">${say.score}</th>${columns}</tr>
      </thead>
      <tbody>${rowsView(view, context)}</tbody>
      ${work.count ? totals : nothing}
    </table></div>
    ${isNear ? stumbles(table, context) : nothing}`;
}
