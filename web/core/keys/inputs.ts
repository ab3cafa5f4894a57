import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fieldsOf, mayBeEmpty, type Problem, variantOf } from '../problem/problem.js';
import { areSame, type Values } from '../problem/values.js';
import { inputKeys, type Keys, valueKeys } from './keys.js';

/** The open problem's values, which are keys, and those that were put aside to come back to. */
export class Inputs implements ReactiveController {
  /** The tab that `seed` belonged to before another was opened. Practice takes this, and picks the seed. */
  seedCameFrom: { problem: Problem; seed: string | null } | undefined;
  /** What each tab held when it was last open, in whatever mode. */
  private readonly lastOpen = new Map<Problem, Values>();
  /** What a whole input or an example has overwritten, until the next edit. */
  private readonly replaced = new Map<Problem, Values>();
  /** The values that a hidden answer was revealed for. */
  private revealed: { problem: Problem; values: Values } | undefined;
  /** The further questions of one who has seen that answer. In the link, they could give it away. */
  private asked: Values | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly keys: Keys,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { keys, asked, values, isRevealed } = this;
    this.lastOpen.set(keys.problem, this.keyed);
    if (isRevealed && keys.hidesAnswer) return;
    this.revealed = this.asked = undefined;
    if (isRevealed && asked) this.write(values);
  }

  /** Whether the answer is to be guessed, and has not been revealed for this input. */
  get isHidden(): boolean {
    return this.keys.hidesAnswer && !this.isRevealed;
  }

  get values(): Values {
    const { keyed, asked } = this;
    return asked && this.isRevealed ? { ...this.withoutQuestions(keyed), ...asked } : keyed;
  }

  /** The open problem, as these values make it. */
  get problem(): Problem {
    const { problem } = this.keys;
    return problem.variants ? variantOf(problem, this.values) : problem;
  }

  /** Which of the problem's examples is open, or −1. */
  get example(): number {
    const { values } = this;
    return this.keys.problem.examples.findIndex((example) => areSame(example.values, values));
  }

  /** Without the optional values that came with an example, and belong to its numbers alone. */
  get ownValues(): Values {
    if (this.example < 0) return this.values;
    const isOptional = (name: string): boolean =>
      this.problem.fields.some(({ key, whenEmpty }) => key === name && whenEmpty === 'optional');
    return Object.fromEntries(Object.entries(this.values).filter(([key]) => !isOptional(key)));
  }

  get canRestore(): boolean {
    return this.replaced.has(this.keys.problem);
  }

  open(problem: Problem): void {
    this.keys.set({ problems: null });
    if (problem === this.keys.problem && !this.keys.unknownProblem) return;
    this.seedCameFrom ??= { problem: this.keys.problem, seed: this.keys.get('seed') };
    this.write(this.lastOpen.get(problem) ?? problem.sample, problem);
  }

  /** Hides the answer, and clears the keys that could give it away. */
  hide(): void {
    const questions = Object.keys(this.questionsIn(this.keyed)).map((key) => [key, null]);
    this.keys.set({ ...Object.fromEntries(questions), answer: 'hidden', turn: null, place: null });
  }

  reveal(): void {
    this.revealed = { problem: this.keys.problem, values: this.values };
    this.keys.set({ turn: null });
    this.host.requestUpdate();
  }

  edit(values: Values): void {
    this.replaced.delete(this.keys.problem);
    this.write(values);
  }

  replace(values: Values): void {
    if (!this.canRestore) this.replaced.set(this.keys.problem, this.keyed);
    this.write(values);
  }

  /** A judge's input has no further questions, so those stay as they were typed. */
  replaceInput(input: Values): void {
    this.replace({ ...this.questionsIn(this.ownValues), ...input });
  }

  restore(): void {
    this.edit(this.replaced.get(this.keys.problem) ?? this.values);
  }

  /** With no key of the input at all, the sample. */
  private get keyed(): Values {
    const { problem } = this.keys;
    const given = Object.fromEntries(this.keys.entries(inputKeys(problem)));
    return areSame(given, this.questionsIn(given)) ? { ...problem.sample, ...given } : given;
  }

  private get isRevealed(): boolean {
    const { revealed, keys, keyed } = this;
    return (
      revealed?.problem === keys.problem &&
      areSame(this.withoutQuestions(revealed.values), this.withoutQuestions(keyed))
    );
  }

  private questionsIn(values: Values): Values {
    const { fields } = variantOf(this.keys.problem, values);
    const isQuestion = (name: string): boolean =>
      fields.some(({ key, isQuestion }) => key === name && isQuestion);
    return Object.fromEntries(Object.entries(values).filter(([key]) => isQuestion(key)));
  }

  private withoutQuestions(values: Values): Values {
    const questions = this.questionsIn(values);
    return Object.fromEntries(Object.entries(values).filter(([key]) => !(key in questions)));
  }

  /** An emptied field keeps its key unless it is optional, or clearing all would bring the sample. */
  private write(given: Values, problem = this.keys.problem): void {
    const { keys, values: before, asked } = this;
    const fields = fieldsOf(variantOf(problem, given));
    const isNewInput =
      problem !== keys.problem ||
      fields.some(({ key, isQuestion }) => !isQuestion && given[key] !== before[key]);
    this.host.requestUpdate();
    if (keys.hidesAnswer && this.isRevealed && !isNewInput) {
      this.asked = this.questionsIn(given);
      return;
    }
    const values = asked && problem === keys.problem ? this.withoutQuestions(given) : given;
    // They were a turn and a place of another input.
    if (isNewInput) keys.set({ turn: null, place: null });
    if (problem !== keys.problem) keys.set({ step: null });
    const written = fields.flatMap((field) =>
      values[field.key] === '' && mayBeEmpty(field) ? [] : [[field.key, values[field.key] ?? null]],
    );
    keys.set({
      problem: problem.id,
      ...Object.fromEntries([...valueKeys().map((key) => [key, null]), ...written]),
    });
  }
}
