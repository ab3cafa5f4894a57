// The whole table of marks as one text file. Version 1 is JSON with a row on each line:
// { "circlework": "table", "version": 1, "rows": [ … ] }. Every later release must open it.
import * as v from 'valibot';
import type { JudgeEngine } from '../../judge/engine.js';
import type { Damaged } from './chat.js';
import type { KeptMark } from './program-mark.js';
import { isPossible, type Submission } from './submission.js';
import { type FileTrouble, fileTroubles } from './troubles.js';

/** `added` orders the rows, also those of two computers. */
export type SavedRow = { path: string; added: number } & (
  | { submission: Submission; mark?: KeptMark | undefined }
  | { unread: Damaged | { trouble: FileTrouble } }
);

const version = 1;

const [text, number] = [v.string(), v.number()];
const [maybeText, maybeNumber] = [v.optional(text), v.optional(number)];
const signed = {
  name: text,
  work: v.strictObject({
    title: text,
    problems: v.array(text),
    seed: text,
    count: maybeText,
    levels: maybeText,
  }),
};
const submission = v.union([
  v.strictObject({ ...signed, replies: v.array(text) }),
  v.strictObject({
    ...signed,
    code: text,
    writtenIn: v.picklist(['python', 'cpp', 'pascal', 'java']),
  }),
]);
const wordedMark = v.object({
  score: v.nullable(v.pipe(number, v.minValue(0), v.maxValue(100))),
  doubt: maybeText,
  verdict: text,
  causes: v.array(v.object({ id: text, text, line: maybeNumber })),
  failure: v.nullable(v.object({ input: text, output: text, answer: text, difference: maybeText })),
});
const mark = v.object({ en: wordedMark, ru: wordedMark, link: v.optional(v.record(text, text)) });
const unread = v.union([
  v.strictObject({ trouble: v.picklist(fileTroubles) }),
  v.strictObject({
    damage: v.picklist(['damaged', 'newer']),
    line: maybeNumber,
    around: text,
    name: maybeText,
    letters: maybeText,
    isCut: v.optional(v.boolean()),
  }),
]);
const placed = { path: text, added: v.pipe(number, v.safeInteger()) };
const rowsSchema = v.array(
  v.union([
    v.strictObject({ ...placed, submission, mark: v.optional(v.unknown()) }),
    v.strictObject({ ...placed, unread }),
  ]),
);

export function writeTable(rows: SavedRow[]): Blob {
  const lines = rows.map((row) => {
    const { path, added } = row;
    const own =
      'unread' in row ? { unread: row.unread } : { submission: row.submission, mark: row.mark };
    return JSON.stringify({ ...own, path, added });
  });
  const start = `{"circlework":"table","version":${version},"rows":[\n`;
  return new Blob([start, lines.join(',\n'), '\n]}\n'], { type: 'application/json' });
}

export const isSavedTable = (source: string): boolean =>
  /^\s*\{\s*"circlework"\s*:\s*"table"/.test(source);

/** All the work or none, so that nobody takes a part for the whole. A mark that cannot be read is worked out again. */
export function readTable(engine: JudgeEngine, source: string): SavedRow[] | FileTrouble {
  let table: { version?: unknown; rows?: unknown };
  try {
    table = JSON.parse(source);
  } catch {
    return 'badTable';
  }
  if (table.version !== version) return 'newerTable';
  if (!v.is(rowsSchema, table.rows)) return 'badTable';
  const rows = (table.rows as SavedRow[]).map((row) =>
    'mark' in row && !v.is(mark, row.mark) ? { ...row, mark: undefined } : row,
  );
  return rows.every((row) => 'unread' in row || isPossible(engine, row.submission))
    ? rows
    : 'badTable';
}
