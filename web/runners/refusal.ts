// What it means that a compiler on a person's own computer has made no program.
import { inEachLanguage, type Translated } from '../i18n/language.js';
import type { Verdict } from '../judge/judge.js';
import type { Doubt, NotCompiled } from '../judge/runner.js';
import { shownStart } from '../judge/shown.js';
import { compilerCaps, compileSeconds, megabyte } from './rules.js';

export type Compiler = 'g++' | 'clang++' | 'fpc' | 'javac' | 'python';

export interface Compiling {
  compiler: string;
  source: string;
  /** `crashed` if it ended by itself with an error. */
  verdict: Verdict;
  errors: string;
}

const [memory, disk] = [compilerCaps.memoryBytes / megabyte, compilerCaps.diskBytes / megabyte];

const en = {
  crashed: 'The program does not compile.',
  time: `The program does not compile within ${compileSeconds} s.`,
  memory: `Compiling the program takes over ${memory} MB of memory.`,
  disk: `Compiling the program takes over ${disk} MB of disk. A global array with first values is stored whole.`,
};

const words: Translated<typeof en> = {
  en,
  ru: {
    crashed: 'Программа не компилируется.',
    time: `Программа не компилируется за ${compileSeconds} с.`,
    memory: `Для компиляции программы нужно больше ${memory} МБ памяти.`,
    disk: `Для компиляции программы нужно больше ${disk} МБ на диске. Глобальный массив с начальными значениями записывается целиком.`,
  },
};

/** What PascalABC.NET has and Free Pascal has not: names, which the compiler misses, and syntax. */
const pascalAbcName =
  /not found "(?:print(?:ln)?|read(?:ln)?(?:integer|int64|real|string|biginteger)\d?|readarr\w+|biginteger|foreach|loop|list)"/i;
const pascalAbcSyntax = /^\s*##|\bfor\s+var\b|\bvar\s+(?:\w+|\(.*?\))\s*(?::\s*\w+\s*)?:=/i;

function looksLikePascalAbc({ source, errors }: Compiling): boolean {
  const code = source.replace(/\/\/.*|\{[^}]*\}|'[^'\n]*'/g, ' ');
  return pascalAbcName.test(errors) || pascalAbcSyntax.test(code);
}

const overDisk = /File size limit exceeded|File too large/;
/** A fault of the compiler or of its machine. The pupil's own lines are quoted with an indent. */
const compilersFault =
  /^\S.*(?:signal terminated|terminated with signal|internal compiler error|No space left|cannot execute|Permission denied|annot allocate|out of memory|cannot find -l|cannot find \S*crt|unrecognized command)/m;

function doubtAbout(compiling: Compiling): Doubt | undefined {
  const { compiler, verdict, errors } = compiling;
  if (verdict === 'unjudged') return { reason: 'interrupted' };
  if (verdict === 'stalled') return { reason: 'build' };
  if (verdict !== 'crashed') return undefined;
  if (compilersFault.test(errors) || !/error|fatal/i.test(errors)) return { reason: 'build' };
  if (compiler === 'fpc') return { reason: looksLikePascalAbc(compiling) ? 'pascalAbc' : 'pascal' };
  return compiler === 'clang++' ? { reason: 'clang' } : undefined;
}

export function refusalOf(compiling: Compiling): NotCompiled {
  const { errors } = compiling;
  const verdict = overDisk.test(errors) ? 'disk' : compiling.verdict;
  const doubt = doubtAbout({ ...compiling, verdict });
  const line = Number(/\.(?:cpp|pas|java)[:(](\d+)/.exec(errors)?.[1]) || undefined;
  const kind = verdict in en ? (verdict as keyof typeof en) : 'crashed';
  const finding = inEachLanguage((language) => ({
    id: 'compile-error',
    text: words[language][kind],
    line,
  }));
  const isAboutProgram = doubt?.reason !== 'interrupted' && doubt?.reason !== 'build';
  return { errors: shownStart(errors), findings: isAboutProgram ? [finding] : [], doubt };
}
