import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isBehindMore } from '../../problem/problem.js';
import { type Reading, type SolvedForm, solveForm } from '../../problem/solve-form.js';
import type { Ask, Queries } from '../../queries/queries.js';
import type { Markup } from '../context.js';
import { intro } from '../intro.js';
import { queryStatus } from '../notes.js';
import type { Panel } from '../panel.js';
import { type Concealed, mainAnswer, progress } from './answers.js';
import { fieldBox, remarks } from './fields.js';
import { Form } from './form.js';
import { judgeBox } from './judge-text.js';

const isExtra = ({ box }: Reading): boolean => isBehindMore(box);

/** The open problem's numbers and their answer, as Explore and Learn both show them. */
export class Solver {
  solved: SolvedForm = { readings: [], input: {}, analysis: undefined };
  /** As the form shows them, with a list of two in its letters. */
  private boxes: Reading[] = [];
  private readonly forms = new Map<string, Form>();

  constructor(
    private readonly host: Panel,
    private readonly queries: Queries,
  ) {}

  get form(): Form {
    const { id } = this.host.context.problem;
    const form = this.forms.get(id) ?? new Form(this.host, this.queries);
    this.forms.set(id, form);
    return form;
  }

  /** Whether a value beyond the original problem is set, or was until its box was emptied. */
  get usesExtras(): boolean {
    return this.form.isAtExtras || this.boxes.some((one) => isExtra(one) && one.text.trim());
  }

  update(ask: Ask): void {
    const { inputs, problem, language } = this.host.context;
    const { judge, letters } = this.form;
    judge.update(ask); // first, since it may fill the form
    this.solved = solveForm(problem, inputs.values, ask, language);
    this.boxes = this.solved.readings.flatMap((reading) => letters.boxesOf(reading, ask));
  }

  /** Once for each edit, paste or file: the selector of what came of it, if that should be seen. */
  takeOutcome(): string | undefined {
    const { form } = this;
    const refused = this.boxes.find(({ box, failure }) => failure && box.key === form.editedKey);
    form.editedKey = undefined;
    return form.judge.takeOutcome() ?? (refused && `#${refused.box.key}-remarks`);
  }

  intro(): Markup {
    const isWider = ({ box, text }: Reading): boolean =>
      box.letters !== undefined ||
      (box.whenEmpty === 'optional' && !box.isQuestion && text.trim() !== '');
    const { context } = this.host;
    const { problem } = context.keys;
    return intro(
      context,
      this.boxes.some(isWider),
      problem.variants ? [problem, ...problem.variants] : [],
    );
  }

  /** The original problem's boxes, and a text that was pasted into them and refused. */
  fields(): Markup {
    const { context } = this.host;
    const { form } = this;
    const restore = context.inputs.canRestore
      ? html`<button type="button" class="quiet" @click=${() => form.restore()}>${context.say.undoFill}</button>`
      : nothing;
    return html`${this.row(false, restore)}
      ${form.judge.isAtFields ? judgeBox(form.judge, context) : nothing}`;
  }

  extras(): Markup {
    return this.boxes.some(isExtra) ? this.row(true, nothing) : nothing;
  }

  answer(concealed?: Concealed): Markup {
    const { context } = this.host;
    const { judge } = this.form;
    const status = html`${queryStatus(judge.outcome.pending, context)}${progress(this.queries, context)}`;
    return mainAnswer({ ...this.solved, readings: this.boxes }, judge, status, context, concealed);
  }

  /** Keyed, so that a box keeps the focus when a list turns into its letters. */
  private row(areExtra: boolean, lastRemark: Markup): Markup {
    const { context } = this.host;
    const boxes = this.boxes.filter((reading) => isExtra(reading) === areExtra);
    const keyOf = ({ box }: Reading): string => box.key;
    return html`<div class="fields numbers" part=${areExtra ? nothing : 'fields'}>
      ${repeat(boxes, keyOf, (reading) => fieldBox(reading, context, this.form))}
      <div class="remarks">
        ${repeat(boxes, keyOf, (reading) => remarks(reading, context, this.form))} ${lastRemark}
      </div>
    </div>`;
  }
}
