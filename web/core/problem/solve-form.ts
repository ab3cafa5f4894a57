import { refusal } from '../engine/errors.js';
import type { Failure } from '../i18n/failure.js';
import type { Language } from '../i18n/language.js';
import type { Ask } from '../queries/queries.js';
import type { Query } from '../queries/query.js';
import { type Analysis, type Field, mayBeEmpty, type Problem, variantOf } from './problem.js';
import type { Values } from './values.js';

/** One box of the form. */
export interface Reading {
  box: Field;
  /** The box itself, or its `twin`. */
  field: Field;
  text: string;
  /** The value as the core spells it. */
  read?: string | undefined;
  failure?: Failure | undefined;
  query?: Query<bigint | string>;
}

export interface SolvedForm {
  readings: Reading[];
  /** The input as it was read, without the further questions. */
  input: Values;
  /** Missing while the input is incomplete or wrong. */
  analysis: Analysis | undefined;
}

const readers = {
  number: 'readNumber',
  numbers: 'readNumberList',
  'signed-numbers': 'readSignedList',
  ranges: 'readRanges',
  bits: 'readBits',
} as const;

export function askToRead(ask: Ask, field: Field, text: string): Query<bigint | string> {
  const { kind, key, choices = [] } = field;
  return kind === 'choice'
    ? ask('readChoice', key, text, choices.join(', '))
    : ask(readers[kind], key, text);
}

function readField(box: Field, values: Values, ask: Ask): Reading {
  const field = box.twin && box.twin.key in values ? box.twin : box;
  const text = values[field.key] ?? '';
  if (field !== box && values[box.key]) {
    return {
      box,
      field,
      text,
      failure: refusal('syntax', 'not-both', field.key, { one: box.key, other: field.key }),
    };
  }
  if (!/\S/.test(text)) {
    return { box, field, text, read: field.whenEmpty === 'empty-list' ? '' : undefined };
  }
  const query = askToRead(ask, field, text);
  return { box, field, text, query, read: query.value?.toString(), failure: query.failure };
}

/** Whether a box is the place to show this; a refusal or a lack of solution goes with the answer. */
export function blamesField({ code }: Failure): boolean {
  return code === 'syntax' || code === 'out-of-range';
}

/** Null where there is no solution, which is an answer too, and undefined while none is known. */
export function answerOf(query: Query<bigint | null> | undefined): bigint | null | undefined {
  return query?.failure?.code === 'no-solution' ? null : query?.value;
}

function spelled(readings: Reading[]): Values {
  return Object.fromEntries(
    readings.flatMap(({ field, read }) => (read === undefined ? [] : [[field.key, read]])),
  );
}

export function solveForm(base: Problem, values: Values, ask: Ask, language: Language): SolvedForm {
  const problem = variantOf(base, values);
  const readings = problem.fields.map((box) => readField(box, values, ask));
  const inputs = readings.filter(({ field }) => !field.isQuestion);
  const isComplete = inputs.every(
    ({ field, read, query }) => read !== undefined || (mayBeEmpty(field) && !query),
  );
  const analysis = isComplete ? problem.analyse(spelled(readings), ask, language) : undefined;
  for (const { query } of analysis?.answers ?? []) {
    const reading = readings.find(({ field }) => field.key === query.failure?.field);
    if (reading && query.failure && blamesField(query.failure)) reading.failure ??= query.failure;
  }
  const isValid = inputs.every(({ failure }) => !failure);
  return { readings, input: spelled(inputs), analysis: isValid ? analysis : undefined };
}
