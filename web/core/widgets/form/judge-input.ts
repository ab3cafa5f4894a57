import { CircleworkError } from '../../engine/errors.js';
import type { Failure } from '../../i18n/failure.js';
import { areSame, type Values } from '../../problem/values.js';
import type { Ask } from '../../queries/queries.js';
import type { Query } from '../../queries/query.js';
import { readFile } from '../files.js';
import type { Panel } from '../panel.js';

export const testsPerPage = 20;

/** A text of several tests, as far as the current page of it is known. */
export interface TestList {
  count: number;
  first: number;
  tests: Values[];
  answers: Query<string>;
  outsideOriginal: boolean;
}

/** Where a text came in: through the box for it, or by a paste or a drop anywhere else. */
type Origin = 'box' | 'page';

/** What is being done with the text. Tests and pages count from 0. */
type State =
  /** A test is on its way to the form. `otherwise` takes the text over if it is no whole input. */
  | { is: 'opening'; origin: Origin; page: number; test: number; otherwise?: () => void }
  /** The form holds this test. */
  | { is: 'opened'; page: number; test: number }
  /** The form has moved on, and the list of tests stays to choose from. */
  | { is: 'listed'; page: number }
  /** A file could not be read, and the text is still the one from before. */
  | { is: 'file-refused'; origin: Origin; failure: Failure }
  /** The text is not read. It is empty, or it is wrong and the form has moved on. */
  | { is: 'idle' };

/** What the last update made of the text. */
interface Outcome {
  failure?: Failure | undefined;
  list?: TestList | undefined;
  /** The answers that came with the text, one to a line. */
  statedOutput?: string | undefined;
  /** The reading that is under way or was cancelled. */
  pending?: Query | undefined;
}

/** One problem's whole input as it was pasted or dropped, on its way into the form. */
export class JudgeInput {
  text = '';
  outcome: Outcome = {};
  /** Whether the box has come up under the fields. It stays while the text is being mended. */
  isAtFields = false;
  /** A text with a hidden answer in it is out of sight, except while it is being typed. */
  isBeingTyped = false;

  private state: State = { is: 'idle' };
  /** The form as this last saw it. A link or the Back button may have changed it since. */
  private values: Values = {};
  /** Whether the outcome has yet to be brought into view. */
  private isUnseen = false;

  constructor(private readonly host: Panel) {}

  get page(): number {
    return 'page' in this.state ? this.state.page : 0;
  }

  /** The test that the form holds. */
  get opened(): number | undefined {
    return this.state.is === 'opened' ? this.state.test : undefined;
  }

  setText(text: string, origin: Origin = 'box', otherwise?: () => void): void {
    this.text = text;
    this.isBeingTyped = false;
    this.outcome = {};
    this.values = this.host.context.inputs.values;
    this.isUnseen = origin === 'page';
    if (origin === 'page') this.isAtFields = false;
    this.enter({ is: 'opening', origin, page: 0, test: 0, ...(otherwise && { otherwise }) });
  }

  async setFile(files: File[], origin: Origin): Promise<void> {
    try {
      this.setText(await readFile(this.host.context.core.engine, files), origin);
    } catch (failure) {
      if (!(failure instanceof CircleworkError)) throw failure;
      this.setText(this.text, origin);
      this.enter({ is: 'file-refused', origin, failure });
    }
    this.isUnseen = true;
  }

  /** The answer must not stay dimmed with the reason out of sight. */
  boxClosed(): void {
    if (this.outcome.failure && !this.isAtFields) this.formEdited();
  }

  typingEnded(): void {
    this.isBeingTyped = false;
    this.host.requestUpdate();
  }

  clear(): void {
    this.setText('');
    this.isAtFields = false;
  }

  open(test: number): void {
    this.enter({ is: 'opening', origin: 'box', page: this.page, test });
  }

  turnTo(wanted: number): void {
    const lastPage = Math.ceil((this.outcome.list?.count ?? 1) / testsPerPage) - 1;
    const page = Math.max(0, Math.min(lastPage, Math.trunc(wanted) || 0));
    if ('page' in this.state) this.enter({ ...this.state, page });
  }

  /** The form has moved on. A list or a wrong text is kept, since the form does not hold those. */
  formEdited(): void {
    const { failure, list } = this.outcome;
    if (!failure && !list && this.state.is !== 'idle') this.text = '';
    this.state = list && !failure ? { is: 'listed', page: this.page } : { is: 'idle' };
    this.isAtFields = this.isUnseen = false;
  }

  update(ask: Ask): void {
    const { inputs } = this.host.context;
    if (!areSame(this.values, inputs.values)) this.formEdited();
    const { state } = this;
    if (state.is === 'file-refused') this.outcome = { failure: state.failure };
    else this.outcome = state.is !== 'idle' && /\S/.test(this.text) ? this.read(ask) : {};
    if (this.outcome.failure && 'origin' in state && state.origin === 'page')
      this.isAtFields = true;
    this.values = inputs.values;
  }

  /** Once for each paste, drop or file: the selector of what came of it. */
  takeOutcome(): string | undefined {
    const { pending, failure, list } = this.outcome;
    if (!this.isUnseen || pending) return undefined;
    this.isUnseen = list?.answers.state.is === 'running';
    if (failure) return '.judge-box';
    if (list?.answers.failure) return '.tests [role=alert]';
    return this.isUnseen ? undefined : '.fields';
  }

  private enter(state: State): void {
    this.state = state;
    this.host.requestUpdate();
  }

  private read(ask: Ask): Outcome {
    const { state, page, outcome: earlier } = this;
    const { problem, inputs } = this.host.context;
    const first = page * testsPerPage;
    const query = ask('readForms', problem.id, this.text, first, first + testsPerPage - 1);
    if (query.failure && state.is === 'opening' && state.otherwise) {
      state.otherwise();
      this.setText('');
      return {};
    }
    // While another page is being read, the list keeps its size.
    const forms = query.value ?? { ...earlier.list, tests: [], statedOutput: earlier.statedOutput };
    const { count = 0, tests, outsideOriginal = false, statedOutput } = forms;
    const answers = count > 1 ? ask('solve', problem.id, this.text) : undefined;
    const wanted = state.is === 'opening' && tests[state.test - first];
    if (wanted) {
      this.state = { is: 'opened', page, test: state.test };
      inputs.replaceInput(wanted);
    }
    return {
      failure: query.failure,
      pending: query.isSettled ? undefined : query,
      list: answers && { count, first, tests, answers, outsideOriginal },
      statedOutput,
    };
  }
}
