import { CircleworkError } from '../../engine/errors.js';
import type { Failure } from '../../i18n/failure.js';
import { areSame, type Values } from '../../problems/values.js';
import type { Task } from '../../tasks/task.js';
import type { Ask } from '../../tasks/tasks.js';
import { readFile } from '../files.js';
import type { Panel } from '../panel.js';

export const testsPerPage = 20;

/** A text of several tests, as far as the current page of it is known. */
export interface TestList {
  count: number;
  first: number;
  tests: Values[];
  answers: Task<string>;
  outsideOriginal: boolean;
}

/** Where a text came in: through the box for it, or by a paste or a drop anywhere else. */
type Origin = 'box' | 'page';

/** One problem's whole input as it was pasted or dropped, on its way into the form. */
export class JudgeInput {
  text = '';
  /** Whether the box has come up under the fields. It stays while the text is being mended. */
  isAtFields = false;
  page = 0;
  /** The test that the form holds, from 0. */
  opened: number | undefined;
  failure: Failure | undefined;
  list: TestList | undefined;
  /** The answers that came with the text, one to a line. */
  statedOutput = '';
  /** The reading that is under way or was cancelled. */
  pending: Task | undefined;

  private origin: Origin = 'box';
  private fileFailure: Failure | undefined;
  /** A wrong text that the form has moved on from is kept, and no longer read. */
  private isSetAside = false;
  /** The form as this last saw it. A link or the Back button may have changed it since. */
  private values: Values = {};
  private toOpen: number | undefined;
  private otherwise: (() => void) | undefined;
  /** Whether the outcome has yet to be brought into view. */
  private isUnseen = false;

  constructor(private readonly host: Panel) {}

  /** `otherwise` takes the text over if it is not a whole input. */
  setText(text: string, origin: Origin = 'box', otherwise?: () => void): void {
    this.text = text;
    this.origin = origin;
    this.otherwise = otherwise;
    this.values = this.host.context.inputs.values;
    this.fileFailure = this.list = this.opened = undefined;
    this.statedOutput = '';
    this.isSetAside = false;
    this.isUnseen = origin === 'page';
    if (origin === 'page') this.isAtFields = false;
    this.page = this.toOpen = 0;
    this.host.requestUpdate();
  }

  async setFile(files: File[], origin: Origin): Promise<void> {
    try {
      this.setText(await readFile(this.host.context.core.engine, files), origin);
    } catch (error) {
      if (!(error instanceof CircleworkError)) throw error;
      this.setText(this.text, origin);
      this.isSetAside = true;
      this.fileFailure = error;
    }
    this.isUnseen = true;
  }

  /** The answer must not stay dimmed with the reason out of sight. */
  boxClosed(): void {
    if (this.failure && !this.isAtFields) this.formEdited();
  }

  clear(): void {
    this.setText('');
    this.isAtFields = false;
  }

  open(test: number): void {
    this.toOpen = test;
    this.host.requestUpdate();
  }

  turnTo(page: number): void {
    const lastPage = Math.ceil((this.list?.count ?? 1) / testsPerPage) - 1;
    this.page = Math.max(0, Math.min(lastPage, Math.trunc(page) || 0));
    this.host.requestUpdate();
  }

  /** The form has moved on. A list or a wrong text is kept, since the form does not hold those. */
  formEdited(): void {
    if (this.failure) this.isSetAside = true;
    if (!this.list && !this.isSetAside) this.text = '';
    this.opened = this.toOpen = this.fileFailure = undefined;
    this.isAtFields = this.isUnseen = false;
  }

  update(ask: Ask): void {
    const { inputs } = this.host.context;
    if (!areSame(this.values, inputs.values)) this.formEdited();
    this.pending = undefined;
    this.failure = this.fileFailure;
    if (/\S/.test(this.text) && !this.isSetAside) this.read(ask);
    if (this.failure && this.origin === 'page') this.isAtFields = true;
    this.values = inputs.values;
  }

  /** Once for each paste, drop or file: the selector of what came of it. */
  takeOutcome(): string | undefined {
    if (!this.isUnseen || this.pending) return undefined;
    this.isUnseen = this.list?.answers.state.is === 'running';
    if (this.failure) return '.judge-box';
    if (this.list?.answers.failure) return '.tests [role=alert]';
    return this.isUnseen ? undefined : '.fields';
  }

  private read(ask: Ask): void {
    const { problem, inputs } = this.host.context;
    const first = this.page * testsPerPage;
    const task = ask('readForms', problem.id, this.text, first, first + testsPerPage - 1);
    const { count, tests, outsideOriginal } = task.value ?? { ...this.list, tests: [] };
    if (task.failure && this.otherwise) {
      this.otherwise();
      this.setText('');
      return;
    }
    this.failure = task.failure;
    if (!task.isSettled) this.pending = task;
    this.statedOutput = task.value?.statedOutput ?? this.statedOutput;
    if (count !== undefined && count > 1) {
      const answers = ask('solve', problem.id, this.text);
      this.list = { count, first, tests, answers, outsideOriginal: outsideOriginal ?? false };
    }
    const test = this.toOpen === undefined ? undefined : tests[this.toOpen - first];
    if (test) {
      this.opened = this.toOpen;
      this.toOpen = this.otherwise = undefined;
      inputs.replaceInput(test);
    }
  }
}
