import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import pLimit from 'p-limit';
import type { Language } from '../../core/i18n/language.js';
import { Judge } from '../../packs/check/judging/judge.js';
import { reportWords } from '../../packs/check/judging/report-words.js';
import type { Source } from '../../packs/check/judging/runner.js';
import { visible } from '../../packs/check/judging/shown.js';
import { dialectOfFile } from '../../packs/check/judging/source-files.js';
import { lanesFor } from '../../packs/check/runners/lanes.js';
import { compile } from '../../packs/check/runners/native/compile.js';
import { compilerCaps } from '../../packs/check/runners/rules.js';
import { byteOrderMark, csvLine } from '../../packs/classroom/handin/csv.js';
import { type Content, contentsOf, withoutQuotations } from '../../packs/classroom/handin/files.js';
import {
  markOfReport,
  type ProgramMark,
  remarkOn,
  unmarked,
} from '../../packs/classroom/handin/program-mark.js';
import {
  missedIn,
  outcomesOf,
  repliesOf,
  scoreOfOutcomes,
} from '../../packs/classroom/handin/reply-marks.js';
import { byPupil, byWork } from '../../packs/classroom/handin/rows.js';
import { describeUnread, markWords } from '../../packs/classroom/handin/words.js';
import type { JudgeEngine } from '../../packs/judge/engine.js';
import { reportOn, type Settings } from './judge.js';
import { findFiles } from './sources.js';

interface Table {
  /** Standard output, if there is none. */
  file: string | undefined;
  delimiter: ',' | ';';
  force: boolean;
}

interface Line {
  /** What the table calls it. */
  name: string;
  content: Content;
}

/** Every problem and every set is marked out of this. */
const maxScore = 100;

function refuseOverwriting({ file, force }: Table): void {
  if (file && dialectOfFile(file)) throw new Error(`--out ${file} would overwrite a program`);
  if (file && !force && statSync(file, { throwIfNoEntry: false })?.size)
    throw new Error(
      `${file} is there already. Choose another name, or add --force to overwrite it.`,
    );
}

/** Returns what adds a row. Rows are written as they come, so a stopped run keeps its marks. */
function openTable({ file, delimiter }: Table): (row: (string | number)[]) => void {
  if (file) writeFileSync(file, byteOrderMark);
  else if (!process.stdout.isTTY) process.stdout.write(byteOrderMark);
  return (row) => {
    if (file) appendFileSync(file, csvLine(row, delimiter));
    else process.stdout.write(csvLine(row, delimiter));
  };
}

function markOfReplies(outcomes: string, language: Language): ProgramMark {
  const wrong = missedIn(outcomes).map((i) => i + 1);
  const text = `${markWords[language].wrongExercises}: ${wrong.join(', ')}.`;
  return {
    score: scoreOfOutcomes(outcomes),
    doubt: undefined,
    verdict: reportWords[language].verdicts[wrong.length > 0 ? 'wrong' : 'passed'],
    causes: wrong.length > 0 ? [{ id: 'wrong', text }] : [],
    failure: null,
  };
}

async function markOf(
  engine: JudgeEngine,
  judge: Judge,
  { content }: Line,
  settings: Settings,
): Promise<ProgramMark> {
  const { language } = settings;
  const markProgram = async (
    own: Judge,
    source: Source,
    bytes?: Uint8Array,
  ): Promise<ProgramMark> =>
    markOfReport(await reportOn(own, await compile(source, bytes), settings), language);
  if ('program' in content) return markProgram(judge, content.program, content.bytes);
  if (!('submission' in content)) return unmarked(describeUnread(content, language), language);
  const { submission } = content;
  if ('replies' in submission)
    return markOfReplies(outcomesOf(repliesOf(engine, submission)), language);
  const { problems, seed } = submission.work;
  return markProgram(new Judge(engine, problems[0] ?? '', BigInt(seed)), submission);
}

/** In the order of the files. A receipt that only repeats another, as a quotation does, gets none. */
function linesOf(contents: Content[], language: Language): Line[] {
  const firsts = new Map<string, Extract<Content, { submission: unknown }>>();
  for (const one of contents.filter((content) => 'submission' in content)) {
    const text = JSON.stringify(one.submission);
    if (!firsts.has(text)) firsts.set(text, one);
  }
  const rows = new Map<Content, { place: number; warning: string }>();
  for (const { entries, warning } of byWork([...firsts.values()], language))
    for (const { entry, place } of byPupil(entries).flat()) rows.set(entry, { place, warning });
  return contents.flatMap((content): Line[] => {
    if (!('submission' in content)) return [{ name: content.path, content }];
    const row = rows.get(content);
    if (!row) return [];
    const { name, work } = content.submission;
    const facts = [
      work.title,
      content.path,
      row.place > 1 && markWords[language].repeat(row.place),
      row.warning,
    ];
    return [{ name: `${name} (${facts.filter(Boolean).join(', ')})`, content }];
  });
}

/** Marks every program and receipt, and returns whether all got full marks. */
export async function grade(
  engine: JudgeEngine,
  judge: Judge,
  paths: string[],
  table: Table,
  settings: Settings,
): Promise<boolean> {
  const { language } = settings;
  refuseOverwriting(table);
  const files = findFiles(paths);
  if (files.length === 0) throw new Error('there is no file to mark');
  const contents: Content[] = [];
  for (const file of files) contents.push(...(await contentsOf(engine, file)));
  const lines = linesOf(withoutQuotations(contents), language);

  const addRow = openTable(table);
  addRow(['file', 'score', 'max', 'verdict', 'cause']);
  const areFull: boolean[] = [];
  const inTurn = pLimit(lanesFor(availableParallelism(), totalmem(), compilerCaps.memoryBytes));
  const marked = lines.map((line) =>
    inTurn(() => markOf(engine, judge, line, settings))
      .catch((error: Error) => unmarked(error.message, language))
      .then((mark) => ({ ...line, mark })),
  );
  for (const [index, one] of marked.entries()) {
    const { name, content, mark } = await one;
    const { score, verdict } = mark;
    const cause = remarkOn(mark, language);
    addRow([name, score ?? '', maxScore, verdict, cause]);
    const result = score === null ? `${verdict}: ${cause}` : `${score}/${maxScore}, ${verdict}`;
    process.stderr.write(
      `[${index + 1}/${lines.length}] ${visible(name).replace(/\s/g, ' ')}: ${result}\n`,
    );
    // A note that lies among the programs is nobody's failure.
    const isStray = 'trouble' in content && ['unknown', 'notText'].includes(content.trouble);
    if (!isStray || files.some(({ path, isNamed }) => isNamed && path === name))
      areFull.push(score === maxScore);
  }
  if (areFull.length === 0) throw new Error('there is no program and no receipt to mark');
  return areFull.every(Boolean);
}
