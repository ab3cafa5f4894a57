import { CircleworkError, refusal } from '../../engine/errors.js';
import type { Failure } from '../../i18n/failure.js';
import type { Values } from '../../problems/problem.js';
import type { Task } from '../../tasks/task.js';
import type { Ask } from '../../tasks/tasks.js';
import { readFile } from '../../widgets/files.js';
import type { Panel } from '../../widgets/panel.js';

export const testsPerPage = 20;

/** A text of several tests, as far as the current page of it is known. */
export interface TestList {
  count: number;
  first: number;
  tests: Values[];
  answers: Task<string>;
  outsideOriginal: boolean;
}

/** One problem's whole input as it was pasted or dropped, on its way into the form. */
export class JudgeInput {
  text = '';
  isShown = false;
  page = 0;
  /** The test last put into the form, from 0. */
  opened: number | undefined;
  failure: Failure | undefined;
  list: TestList | undefined;
  /** The reading that is under way or was cancelled. */
  pending: Task | undefined;

  private fileFailure: Failure | undefined;
  private toOpen: number | undefined;
  private otherwise: (() => void) | undefined;

  constructor(private readonly host: Panel) {}

  /** `otherwise` takes the text over if it is not a whole input. */
  setText(text: string, otherwise?: () => void): void {
    this.text = text;
    this.otherwise = otherwise;
    this.fileFailure = this.list = this.opened = undefined;
    this.page = this.toOpen = 0;
    this.host.requestUpdate();
  }

  async setFile(file: File): Promise<void> {
    try {
      const text = await readFile(this.host.context.core.engine, file);
      if (!/\S/.test(text)) throw refusal('syntax', 'missing', 'input');
      this.setText(text);
    } catch (error) {
      if (!(error instanceof CircleworkError)) throw error;
      this.fileFailure = error;
      this.host.requestUpdate();
    }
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
    if (!this.list && !this.failure) this.text = '';
    this.toOpen = this.fileFailure = undefined;
  }

  update(ask: Ask): void {
    const earlier = this.failure;
    this.pending = this.failure = undefined;
    if (/\S/.test(this.text)) this.read(ask);
    this.failure = this.fileFailure ?? this.failure;
    if (this.failure && this.failure !== earlier) this.isShown = true;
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
