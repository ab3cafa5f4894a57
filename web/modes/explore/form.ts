import type { PageWords } from '../../i18n/page.js';
import type { Field, Problem, Values } from '../../problems/problem.js';
import type { Reading } from '../../problems/solve-form.js';
import { longText } from '../../tasks/long-text.js';
import type { Tasks } from '../../tasks/tasks.js';
import type { FieldActions } from './fields.js';
import { JudgeInput } from './judge-input.js';
import { continuesBox, fieldFor, isForWholeForm, isWholeInput, positionsOf } from './typing.js';

/** Where a form's values are kept. */
export interface Store {
  read(): Values;
  write(values: Values): void;
  /** Asks for an update. */
  changed(): void;
}

/** What typing, pasting and dropping do to one problem's values. */
export class Form implements FieldActions {
  readonly judge: JudgeInput;
  /** What the form held when it was last shown. */
  draft: Values;
  /** What a whole input or the sample has just overwritten. */
  replaced: Values | undefined;

  constructor(
    private readonly problem: Problem,
    private readonly tasks: Tasks,
    private readonly store: Store,
  ) {
    this.judge = new JudgeInput(problem, (values) => this.fill(values), store.changed);
    this.draft = problem.sample;
  }

  edit(box: Field, text: string): void {
    this.tasks.reset();
    this.leaveJudgeInput();
    this.put(box, text);
  }

  paste(box: Field, event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const input = event.target as HTMLInputElement;
    if (continuesBox(this.tasks.askNow, box, input, text)) return;
    if (text.length > longText) this.judge.setText(text, () => this.put(box, text));
    else if (isForWholeForm(this.tasks.askNow, this.problem, box, text)) this.judge.setText(text);
    else if (input.readOnly) this.edit(box, text);
    else return;
    event.preventDefault();
  }

  offer(reading: Reading, say: PageWords): ReturnType<FieldActions['offer']> {
    const { box, field, text, failure } = reading;
    const ask = this.tasks.askNow;
    if ((box.kind === 'number' || failure) && isWholeInput(ask, this.problem, text)) {
      return { label: say.useAsInput, accept: () => this.judge.setText(text) };
    }
    if (!failure) return undefined;
    if (fieldFor(ask, box, text, this.store.read().n) === field) {
      if (failure.reason !== 'bits-length' || text.length > longText) return undefined;
      return { label: say.keepAsPositions, accept: () => this.edit(box, positionsOf(text)) };
    }
    const label = field === box ? say.useAsBits : say.useAsPosition;
    return { label, accept: () => this.edit(box, text) };
  }

  openFile(file: File): void {
    void this.judge.setFile(this.tasks.core.engine, file);
  }

  /** Shows the sample or an example in place of what was typed. */
  show(values: Values): void {
    const earlier = this.replaced ?? this.store.read();
    this.leaveJudgeInput();
    this.replaced = earlier;
    this.store.write(values);
  }

  /** Changes some values and keeps the others. */
  change(values: Values | undefined): void {
    this.leaveJudgeInput();
    if (values) this.store.write({ ...this.store.read(), ...values });
  }

  undoFill(): void {
    if (this.replaced) this.store.write(this.replaced);
    this.leaveJudgeInput();
  }

  private leaveJudgeInput(): void {
    this.replaced = undefined;
    this.judge.formEdited();
    this.store.changed();
  }

  private put(box: Field, text: string): void {
    const values = this.store.read();
    const others = Object.entries(values).filter(
      ([key]) => key !== box.key && key !== box.asBits?.key,
    );
    const { key } = fieldFor(this.tasks.askNow, box, text, values.n);
    this.store.write({ ...Object.fromEntries(others), [key]: text });
  }

  /** A judge's input has no further questions, so those stay as they were typed. */
  private fill(input: Values): void {
    this.replaced ??= this.store.read();
    const isQuestion = (key: string): boolean =>
      this.problem.fields.some((field) => field.key === key && field.isQuestion);
    const questions = Object.entries(this.store.read()).filter(([key]) => isQuestion(key));
    this.store.write({ ...Object.fromEntries(questions), ...input });
  }
}
