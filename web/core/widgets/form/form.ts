import { type Arrival, arrivingText, hasLines } from '../../host/pasting.js';
import { listOfLetter } from '../../problem/givens.js';
import { type Field, isBehindMore } from '../../problem/problem.js';
import { askToRead, type Reading, solveForm } from '../../problem/solve-form.js';
import type { Values } from '../../problem/values.js';
import { longText } from '../../queries/long-text.js';
import type { Queries } from '../../queries/queries.js';
import type { Panel } from '../panel.js';
import { JudgeInput } from './judge-input.js';
import { Letters } from './letters.js';
import { fieldFor, isWholeInput, labelledValue, meaningOf, mustReplace } from './typing.js';

/** What typing, dragging, pasting and dropping do to one problem's values. */
export class Form {
  readonly judge: JudgeInput;
  readonly letters = new Letters();
  /** Keeps the optional boxes in sight while they are empty, as when one has just been cleared. */
  isAtExtras = false;
  /** The box that has just been edited. */
  editedKey: string | undefined;
  /** The last paste that could be a whole input too. A list that was typed gets no such offer. */
  private ambiguous = '';

  constructor(
    private readonly host: Panel,
    private readonly queries: Queries,
  ) {
    this.judge = new JudgeInput(host);
  }

  edit(box: Field, text: string): void {
    this.write(box, this.valuesWith(box, text));
  }

  /** A number next to the one that was there. The other values stay, and make way if they can. */
  step(box: Field, text: string): void {
    const { inputs } = this.host.context;
    this.write(box, this.withNumber(box, text) ?? this.valuesWith(box, text, inputs.values));
  }

  /** Stops at the last number that the problem takes, so that the picture never goes blank. */
  drag(box: Field, from: bigint, steps: bigint): void {
    let [taken, wanted] = [from, from + steps > 0n ? from + steps : 0n];
    if (!this.withNumber(box, wanted) && this.withNumber(box, from)) {
      while ((wanted - taken) ** 2n > 1n) {
        const middle = (taken + wanted) / 2n;
        if (this.withNumber(box, middle)) taken = middle;
        else wanted = middle;
      }
      wanted = taken;
    }
    this.step(box, String(wanted));
  }

  paste(box: Field, event: Arrival): void {
    const { askNow, problem, inputs } = this.host.context;
    const text = arrivingText(event);
    if (!text) return;
    this.editedKey = box.key;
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
      this.show({ ...inputs.ownValues, [list.key]: text.trim() });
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
    this.isAtExtras = false;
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

  private write(box: Field, values: Values): void {
    this.queries.reset();
    this.judge.formEdited();
    this.editedKey = box.key;
    this.isAtExtras ||= isBehindMore(box);
    this.host.context.inputs.edit(values);
  }

  /** Returns the values with this number set, or undefined if they are invalid. */
  private withNumber(box: Field, number: bigint | string): Values | undefined {
    const { askNow, inputs, problem, language } = this.host.context;
    const refusedIn = (values: Values): Reading | undefined =>
      solveForm(problem, values, askNow, language).readings.find(
        ({ field, failure }) => failure && (field.key === box.key || !field.isQuestion),
      );
    const values = this.valuesWith(box, String(number), inputs.values);
    const refused = refusedIn(values);
    if (!refused) return values;
    const { field, text, box: own } = refused;
    // A string of bits fixes n, so it is rewritten as positions, which do not: 000111 becomes 4-6.
    const converted = field === own.twin ? own.twin.asInBox(text) : undefined;
    if (converted === undefined) return undefined;
    const { [field.key]: _, ...others } = values;
    const freed = { ...others, [own.key]: converted };
    return refusedIn(freed) ? undefined : freed;
  }

  /** By default, new numbers do not inherit an example's optional values. */
  private valuesWith(box: Field, text: string, base?: Values): Values {
    const { askNow, inputs, problem } = this.host.context;
    const values = base ?? (box.whenEmpty === 'optional' ? inputs.values : inputs.ownValues);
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
