import { refusal } from '../core/errors.js';
import type { Task } from '../core/task.js';
import type { Ask } from '../core/tasks.js';
import type { Failure } from '../i18n/failure.js';
import type { Language } from '../i18n/language.js';
import type { Field, Problem, Report, Values } from '../problems/problem.js';

/** One box of the form. */
export interface Reading {
  box: Field;
  /** The box itself, or its `asBits`. */
  field: Field;
  text: string;
  /** The value as the core spells it. */
  read?: string | undefined;
  failure?: Failure | undefined;
  task?: Task<bigint | string>;
}

export interface Solution {
  readings: Reading[];
  /** The input as it was read, without the further questions. */
  input: Values;
  /** Missing while the input is incomplete or wrong. */
  report: Report | undefined;
}

const readers = {
  number: 'readNumber',
  numbers: 'readNumberList',
  ranges: 'readRanges',
  bits: 'readBits',
} as const;

export function askToRead(ask: Ask, field: Field, text: string): Task<bigint | string> {
  return ask(readers[field.kind], field.key, text);
}

function readBox(box: Field, values: Values, ask: Ask): Reading {
  const field = box.asBits && box.asBits.key in values ? box.asBits : box;
  const text = values[field.key] ?? '';
  if (field !== box && values[box.key]) {
    return { box, field, text, failure: refusal('syntax', 'liked-and-bits', field.key) };
  }
  if (!/\S/.test(text)) {
    return { box, field, text, read: field.whenEmpty === 'empty-list' ? '' : undefined };
  }
  const task = askToRead(ask, field, text);
  return { box, field, text, task, read: task.value?.toString(), failure: task.failure };
}

/** Whether a box is the place to show this; a refusal or a lack of solution goes with the answer. */
export function blamesField({ code }: Failure): boolean {
  return code === 'syntax' || code === 'out-of-range';
}

function spelled(readings: Reading[]): Values {
  return Object.fromEntries(
    readings.flatMap(({ field, read }) => (read === undefined ? [] : [[field.key, read]])),
  );
}

export function solve(problem: Problem, values: Values, ask: Ask, language: Language): Solution {
  const readings = problem.fields.map((box) => readBox(box, values, ask));
  const inputs = readings.filter(({ field }) => !field.isQuestion);
  const isComplete = inputs.every(
    ({ field, read, task }) => read !== undefined || (field.whenEmpty === 'optional' && !task),
  );
  const report = isComplete ? problem.report(spelled(readings), ask, language) : undefined;
  for (const { task } of report?.answers ?? []) {
    const reading = readings.find(({ field }) => field.key === task.failure?.field);
    if (reading && task.failure && blamesField(task.failure)) reading.failure ??= task.failure;
  }
  const isValid = inputs.every(({ failure }) => !failure);
  return { readings, input: spelled(inputs), report: isValid ? report : undefined };
}
