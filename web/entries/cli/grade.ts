import { appendFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'csv-stringify/sync';
import type { Engine } from '../../engine/engine.js';
import { CircleworkError } from '../../engine/errors.js';
import { describeCause } from '../../i18n/failure.js';
import type { Translated } from '../../i18n/language.js';
import type { Judge } from '../../judge/judge.js';
import { reportWords } from '../../judge/report-words.js';
import { shownStart, visible } from '../../judge/shown.js';
import { isSourceFile } from '../../runners/native/compile.js';
import { outcomeOf, type Settings } from './judge.js';
import { findSources } from './sources.js';

const en = {
  notCompiled: 'compile error',
  syntaxError: 'syntax error',
  notMarked: 'not marked',
  skipped: 'Not a .py, .cpp, .pas or .java file, so left out',
  onInput: 'Fails on the input',
};

const words: Translated<typeof en> = {
  en,
  ru: {
    notCompiled: 'ошибка компиляции',
    syntaxError: 'синтаксическая ошибка',
    notMarked: 'не проверено',
    skipped: 'Пропущен, так как это не .py, .cpp, .pas и не .java',
    onInput: 'Ошибается на вводе',
  },
};

interface Table {
  /** Standard output, if there is none. */
  file: string | undefined;
  delimiter: ',' | ';';
}

/** An empty score is no mark at all, which a 0 would be. */
interface Mark {
  score: number | '';
  verdict: string;
  cause: string;
}

const inOneLine = (text: string): string => visible(text).replace(/\s+/g, ' ').trim();

/** Returns what adds a row. Rows are written as they come, so a stopped run keeps its marks. */
function openTable({ file, delimiter }: Table): (row: (string | number)[]) => void {
  if (file && isSourceFile(file)) throw new Error(`--out ${file} would overwrite a program`);
  // The mark makes Excel read UTF-8.
  let bom = file !== undefined || !process.stdout.isTTY;
  if (file) writeFileSync(file, '');
  return (row) => {
    // A spreadsheet that expects the other delimiter starts a cell there, quoted or not.
    const cells = row.map((cell) => String(cell).replace(/[,;](?=[\s"]*[=+@-])/g, "$&'"));
    const options = { bom, delimiter, escape_formulas: true, quoted_match: /[,;]/ };
    const line = stringify([cells], { ...options, record_delimiter: 'windows' });
    bom = false;
    if (file) appendFileSync(file, line);
    else process.stdout.write(line);
  };
}

async function markOf(
  engine: Engine,
  judge: Judge,
  path: string,
  settings: Settings,
): Promise<Mark> {
  const { language } = settings;
  const say = words[language];
  try {
    const { score, doubt, verdict, causes, failure } = await outcomeOf(
      engine,
      judge,
      path,
      settings,
    );
    const cause = causes.map(({ text }) => text).join(' ');
    if (score === null) return { score: '', verdict: say.notMarked, cause: `${doubt} ${cause}` };
    const refusal = causes[0]?.id === 'syntax-error' ? say.syntaxError : say.notCompiled;
    return {
      score,
      verdict: verdict ? reportWords[language].verdicts[verdict] : refusal,
      cause: cause || (failure ? `${say.onInput}: ${shownStart(failure.input)}` : ''),
    };
  } catch (error) {
    const cause =
      error instanceof CircleworkError ? describeCause(error, language) : (error as Error).message;
    return { score: '', verdict: say.notMarked, cause };
  }
}

/** Marks every program, and returns whether all got full marks. */
export async function grade(
  engine: Engine,
  judge: Judge,
  paths: string[],
  table: Table,
  settings: Settings,
): Promise<boolean> {
  const tell = (line: string): unknown => process.stderr.write(`${inOneLine(line)}\n`);
  const { sources, others } = findSources(paths);
  for (const path of others) tell(`${words[settings.language].skipped}: ${path}`);
  if (sources.length === 0) throw new Error('there is no .py, .cpp, .pas or .java file to mark');
  const addRow = openTable(table);
  addRow(['file', 'score', 'max', 'verdict', 'cause']);
  const max = judge.maxPoints;
  let isAllFull = true;
  for (const [index, { path, name }] of sources.entries()) {
    const { score, verdict, cause } = await markOf(engine, judge, path, settings);
    addRow([name.replace(/\p{Cc}/gu, ' ').trimStart(), score, max, verdict, inOneLine(cause)]);
    tell(
      `[${index + 1}/${sources.length}] ${name}: ${score === '' ? `${verdict}: ${cause}` : `${score}/${max}, ${verdict}`}`,
    );
    isAllFull &&= score === max;
  }
  return isAllFull;
}
