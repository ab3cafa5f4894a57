import { type Arrival, arrivingText, hasLines } from '../../host/pasting.js';
import { listOfLetter } from '../../problems/givens.js';
import type { Field, Values } from '../../problems/problem.js';
import { askToRead, type Reading } from '../../problems/solve-form.js';
import { longText } from '../../tasks/long-text.js';
import type { Tasks } from '../../tasks/tasks.js';
import type { Panel } from '../../widgets/panel.js';
import { JudgeInput } from './judge-input.js';
import { Letters } from './letters.js';
import { More } from './more.js';
import { fieldFor, isWholeInput, labelledValue, meaningOf, mustReplace } from './typing.js';

/** What typing, pasting and dropping do to one problem's values. */
export class Form {
  readonly judge: JudgeInput;
  readonly more: More;
  readonly letters = new Letters();
  /** The last paste that could be a whole input too. A list that was typed gets no such offer. */
  private ambiguous = '';

  constructor(
    private readonly host: Panel,
    private readonly tasks: Tasks,
  ) {
    this.judge = new JudgeInput(host);
    this.more = new More(host, () => this.judge.boxClosed());
  }

  edit(box: Field, text: string): void {
    this.tasks.reset();
    this.judge.formEdited();
    this.host.context.inputs.edit(this.valuesWith(box, text));
  }

  paste(box: Field, event: Arrival): void {
    const { askNow, problem, inputs } = this.host.context;
    const text = arrivingText(event);
    if (!text) return;
    const replace = (value: string = text): void => this.show(this.valuesWith(box, value.trim()));
    if (text.length > longText) {
      this.judge.setText(text, 'page', hasLines(text) ? undefined : replace);
      event.preventDefault();
      return;
    }
    const meaning = meaningOf(askNow, problem, box, text);
    if (meaning === 'either') this.ambiguous = text.trim();
    const { value, selectionStart, selectionEnd, readOnly } = event.target as HTMLInputElement;
    // Where a drop would land is not known.
    const [before, after] =
      event.type === 'drop'
        ? [value, value]
        : [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
    const labelled = labelledValue(askNow, box, text);
    const list = this.listFor(box, text);
    if (labelled) replace(labelled);
    else if (list && !isWholeInput(askNow, problem, text))
      this.show({ ...inputs.values, [list.key]: text.trim() });
    else if (meaning === 'form') this.judge.setText(text, 'page');
    else if (readOnly || mustReplace(meaning, before, text, after)) replace();
    else return;
    event.preventDefault();
  }

  /** Another way to read what the box holds, if there is one. */
  offer({ box, text, failure }: Reading): { label: string; accept(): void } | undefined {
    const { askNow, problem, inputs, language, words, say } = this.host.context;
    const list = failure && this.listFor(box, text);
    if (list) {
      const label = say.asList(words.fields[list.key] ?? '');
      return { label, accept: () => this.edit(list, text) };
    }
    const mayBeInput = box.kind === 'number' || failure || text.trim() === this.ambiguous;
    if (mayBeInput && isWholeInput(askNow, problem, text)) {
      const accept = (): void => {
        if (box.isQuestion) this.show(this.valuesWith(box, '')); // no input would overwrite it
        this.judge.setText(text, 'page');
      };
      return { label: say.useAsInput, accept };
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

  /** The list that a letter's box is part of, if this text is such a list and no single number. */
  private listFor(box: Field, text: string): Field | undefined {
    const { askNow, problem } = this.host.context;
    const list = listOfLetter(problem, box.key);
    if (!list || !text.includes(',') || !askToRead(askNow, box, text).failure) return undefined;
    return askToRead(askNow, list, text).value?.toString().includes(',') ? list : undefined;
  }

  private valuesWith(box: Field, text: string): Values {
    const { askNow, inputs, problem } = this.host.context;
    const { values } = inputs;
    const list = box.letters ? box : listOfLetter(problem, box.key);
    if (list) {
      const changed = this.letters.listWith(list, values[list.key] ?? '', box.key, text, askNow);
      return { ...values, [list.key]: changed };
    }
    const others = Object.entries(values).filter(
      ([key]) => key !== box.key && key !== box.twin?.key,
    );
    return { ...Object.fromEntries(others), [fieldFor(askNow, box, text, values).key]: text };
  }
}
