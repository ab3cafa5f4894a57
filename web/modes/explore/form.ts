import type { Field, Values } from '../../problems/problem.js';
import type { Reading } from '../../problems/solve-form.js';
import { longText } from '../../tasks/long-text.js';
import type { Tasks } from '../../tasks/tasks.js';
import type { Panel } from '../../widgets/panel.js';
import { JudgeInput } from './judge-input.js';
import { continuesBox, fieldFor, isForWholeForm, isWholeInput } from './typing.js';

/** What typing, pasting and dropping do to one problem's values. */
export class Form {
  readonly judge: JudgeInput;

  constructor(
    private readonly host: Panel,
    private readonly tasks: Tasks,
  ) {
    this.judge = new JudgeInput(host);
  }

  edit(box: Field, text: string): void {
    this.tasks.reset();
    this.judge.formEdited();
    this.put(box, text);
  }

  paste(box: Field, event: ClipboardEvent): void {
    const { askNow, problem } = this.host.context;
    const text = event.clipboardData?.getData('text') ?? '';
    const input = event.target as HTMLInputElement;
    if (continuesBox(askNow, box, input, text)) return;
    if (text.length > longText) this.judge.setText(text, () => this.put(box, text));
    else if (isForWholeForm(askNow, problem, box, text)) this.judge.setText(text);
    else if (input.readOnly) this.edit(box, text);
    else return;
    event.preventDefault();
  }

  /** Another way to read what the box holds, if there is one. */
  offer({ box, text, failure }: Reading): { label: string; accept(): void } | undefined {
    const { askNow, problem, inputs, language, say } = this.host.context;
    if ((box.kind === 'number' || failure) && isWholeInput(askNow, problem, text)) {
      return { label: say.useAsInput, accept: () => this.judge.setText(text) };
    }
    const mended = failure && box.twin?.mend(text, failure, inputs.values, askNow, language);
    return mended && { label: mended.label, accept: () => this.edit(box, mended.text) };
  }

  /** Shows the sample or an example in place of what was typed. */
  show(values: Values): void {
    this.judge.formEdited();
    this.host.context.inputs.replace(values);
  }

  /** Changes some values and keeps the others. */
  change(values: Values): void {
    const { inputs } = this.host.context;
    this.judge.formEdited();
    inputs.edit({ ...inputs.values, ...values });
  }

  restore(): void {
    this.judge.formEdited();
    this.host.context.inputs.restore();
  }

  private put(box: Field, text: string): void {
    const { askNow, inputs } = this.host.context;
    const { values } = inputs;
    const others = Object.entries(values).filter(
      ([key]) => key !== box.key && key !== box.twin?.key,
    );
    inputs.edit({ ...Object.fromEntries(others), [fieldFor(askNow, box, text, values).key]: text });
  }
}
