// A teacher's own problem as it stands in the form, mistakes and all.
import { refusal } from '../../../../core/engine/errors.js';
import type { Failure } from '../../../../core/i18n/failure.js';
import type { Language, Translated } from '../../../../core/i18n/language.js';
import { byProblem } from '../../../../core/problem/catalogue.js';
import type { Problem } from '../../../../core/problem/problem.js';
import type { Values } from '../../../../core/problem/values.js';
import { posedId } from '../../../check/judging/posed.js';
import { storyFailure } from '../../../check/page/posed.js';
import { attempt, judgeEngine } from '../../../judge/engine.js';

export interface Question {
  name: Translated;
  /** Those that ask it. */
  keys: Values;
  /** The keys that it needs, each with its label and what an empty value means. */
  rows: { key: string; label: Translated; whenEmpty?: Translated }[];
}

export interface Example {
  name: Translated;
  story: Translated;
  keys: Values;
}

/** What a problem gives the form, in its posing/form.ts. */
export interface Form {
  questions: [Question, ...Question[]];
  /** What the form opens with. */
  blank: Values;
  examples: Example[];
  /** These need no bounds. */
  onRing: string[];
  /** The key that statements often give as one more or less. */
  shifted: string;
}

const forms = byProblem(
  import.meta.glob<Form>('../../../../problems/*/posing/form.ts', { eager: true, import: 'form' }),
);

export const formOf = ({ id }: Problem): Form => forms.get(id) as Form;

/** All but `reads` are by key. What a question does not need is kept for another. */
export interface Outline {
  question: number;
  story: string;
  reads: string[];
  offset: Values;
  least: Values;
  most: Values;
  fixed: Values;
  /** From the original problem. */
  sampleInput: string;
  sampleOutput: string;
}

/** `keys` are spelled as in an id. */
export function outlineOf({ questions }: Form, keys: Values, story = ''): Outline {
  const { reads = '', bounds = '', ...fixed } = keys;
  const read = [...reads.matchAll(/([a-z]+)([+-]1)?/g)];
  const ranges = [...bounds.matchAll(/(\w+):(.+?)\.\.([^,]+)/g)];
  const byKey = (matches: RegExpExecArray[], group: number): Values =>
    Object.fromEntries(matches.map((match) => [match[1], match[group] ?? '']));
  return {
    question: questions.findIndex(
      (one) => one.keys.asks === keys.asks && one.keys.rule === keys.rule,
    ),
    story,
    reads: read.map(([, key = '']) => key),
    offset: byKey(read, 2),
    least: byKey(ranges, 2),
    most: byKey(ranges, 3),
    fixed,
    sampleInput: '',
    sampleOutput: '',
  };
}

export function exampleOutline(form: Form, { keys, story }: Example, language: Language): Outline {
  return outlineOf(form, keys, story[language]);
}

export function questionOf({ questions }: Form, { question }: Outline): Question {
  return questions[question] ?? questions[0];
}

/** The keys that a test holds under the chosen question, in order. */
export function readKeys(form: Form, outline: Outline): string[] {
  const { rows } = questionOf(form, outline);
  return outline.reads.filter((read) => rows.some(({ key }) => key === read));
}

export interface Reading {
  /** Missing while anything is wrong. */
  id: string | undefined;
  /** By “story”, a key, or “least n” and “most n” for one box. The rest are under “reads”. */
  failures: Record<string, Failure | undefined>;
}

export function readOutline(problem: Problem, outline: Outline): Reading {
  const form = formOf(problem);
  const { keys, rows } = questionOf(form, outline);
  const reads = readKeys(form, outline);
  const failures: Reading['failures'] = { story: storyFailure(outline.story) };
  function bound(end: 'least' | 'most', key: string): string | undefined {
    const text = outline[end][key]?.trim();
    const { value, failure } = attempt(() => {
      if (!text) throw refusal('syntax', 'no-bounds', key);
      return judgeEngine.readSigned(key, text);
    });
    failures[`${end} ${key}`] = failure;
    return value;
  }
  const isFree = (key: string): boolean =>
    form.onRing.includes(key) && !outline.least[key]?.trim() && !outline.most[key]?.trim();
  const bounds = reads
    .filter((key) => !isFree(key))
    .map((key) => `${key}:${bound('least', key)}..${bound('most', key)}`);
  if (Object.values(failures).some(Boolean)) return { id: undefined, failures };

  const { value: id, failure } = attempt(() =>
    posedId(judgeEngine, problem, {
      ...Object.fromEntries(rows.map(({ key }) => [key, outline.fixed[key] ?? ''])),
      ...keys,
      reads: reads.map((key) => key + (outline.offset[key] ?? '')).join(),
      bounds: bounds.join(),
    }),
  );
  const blamed = rows.find(({ key }) => failure?.field.replace('bounds, ', '') === key);
  return { id, failures: { [blamed?.key ?? 'reads']: failure } };
}
