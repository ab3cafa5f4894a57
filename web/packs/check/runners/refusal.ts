// What it means that a compiler on a person's own computer has made no program.

import { inEachLanguage } from '../../../core/i18n/language.js';
import { anyOf } from '../judging/any-of.js';
import type { Verdict } from '../judging/judge.js';
import { otherDialectIn } from '../judging/other-dialect.js';
import type { Doubt, NotCompiled, Source } from '../judging/runner.js';
import { shownStart } from '../judging/shown.js';
import { describeCompileError } from './compile-errors.js';
import { compileWords } from './compile-words.js';
import { withoutWarnings } from './diagnostics.js';

export type Compiler = 'g++' | 'clang++' | 'fpc' | 'javac' | 'python';

export interface Compiling {
  compiler: string;
  source: string;
  /** `crashed` if it ended by itself with an error. */
  verdict: Verdict;
  errors: string;
}

/** What PascalABC.NET has and Free Pascal has not: names, which the compiler misses, and syntax. */
const pascalAbcName = anyOf(
  /not found "(?:print(?:ln)?|biginteger|foreach|loop|list)"/i,
  /not found "(?:read(?:ln)?(?:integer|int64|real|string|biginteger)\d?|readarr\w+)"/i,
);
const pascalAbcSyntax = /^\s*##|\bfor\s+var\b|\bvar\s+(?:\w+|\(.*?\))\s*(?::\s*\w+\s*)?:=/i;

function looksLikePascalAbc({ source, errors }: Compiling): boolean {
  const code = source.replace(/\/\/.*|\{[^}]*\}|'[^'\n]*'/g, ' ');
  return pascalAbcName.test(errors) || pascalAbcSyntax.test(code);
}

const overDisk = /File size limit exceeded|File too large/;
/** A fault of the compiler or of its machine. The pupil's own lines are quoted with an indent. */
const compilersFault = anyOf(
  /^\S.*(?:signal terminated|terminated with signal|internal compiler error)/m,
  /^\S.*(?:No space left|cannot execute|Permission denied|annot allocate|out of memory)/m,
  /^\S.*(?:cannot find -l|cannot find \S*crt|unrecognized command)/m,
);

/** A bad byte in a name, as g++ reports it above the line that it quotes. */
const badByte = /stray .\\[23]\d\d.*\n.*(?:<[89a-f][\da-f]>|\uFFFD)/;

function doubtAbout(compiling: Compiling): Doubt | undefined {
  const { compiler, verdict, errors } = compiling;
  if (verdict === 'unjudged') return { reason: 'interrupted' };
  if (verdict === 'stalled') return { reason: 'build' };
  if (verdict !== 'crashed') return undefined;
  if (compilersFault.test(errors) || !/error|fatal/i.test(errors)) return { reason: 'build' };
  if (badByte.test(errors)) return { reason: 'encoding' };
  if (compiler === 'fpc') return { reason: looksLikePascalAbc(compiling) ? 'pascalAbc' : 'pascal' };
  return compiler === 'clang++' ? { reason: 'clang' } : undefined;
}

const dialects: Record<string, Source['writtenIn']> = {
  fpc: 'pascal',
  javac: 'java',
  python: 'python',
};

export function refusalOf(compiling: Compiling): NotCompiled {
  const errors = withoutWarnings(compiling.errors);
  const foreign = otherDialectIn(compiling.source, dialects[compiling.compiler] ?? 'cpp');
  if (foreign) return foreign;
  const verdict = overDisk.test(errors) ? 'disk' : compiling.verdict;
  const doubt = doubtAbout({ ...compiling, errors, verdict });
  const isOverCap = verdict === 'time' || verdict === 'memory' || verdict === 'disk';
  // Free Pascal's first error in another dialect is no slip of the pupil's.
  const explained = doubt?.reason === 'pascalAbc' ? '' : errors;
  const finding = isOverCap
    ? inEachLanguage((language) => ({
        id: 'compile-error',
        text: compileWords[language].endings[verdict],
      }))
    : describeCompileError(explained, compiling.source);
  const isAboutProgram = !['interrupted', 'build', 'encoding'].includes(doubt?.reason ?? '');
  return { errors: shownStart(errors), findings: isAboutProgram ? [finding] : [], doubt };
}
