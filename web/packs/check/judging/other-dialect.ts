// A program that was given to the compiler of another language.
import { anyOf } from './any-of.js';
import type { NotCompiled, Source } from './runner.js';

type Dialect = Source['writtenIn'];

/** What nearly every program in a dialect has, and none in the others. */
const signs: Record<Dialect, RegExp> = {
  python: anyOf(
    /\b(?:int\(input\(|input\(\)\.split|sys\.stdin)|=\s*input\(\)\s*$/m,
    /^\s*def \w+\(.*\).*:\s*$|^\s*for \w+ in range\(.*\):/,
  ),
  cpp: anyOf(
    /^\s*#\s*include\s*[<"]|^\s*using\s+namespace\s+\w+\s*;/m,
    /^\s*(?:int|signed|int32_t)\s+main\s*\(/,
  ),
  pascal: anyOf(
    /^\s*(?:program|uses)\s+[\w, ]+;|^\s*var\b[\w\s,]*(?::|$)|^\s*begin\s*$/im,
    /(?:^|[\s;])end\s*\.\s*$|\bread(?:ln)?(?:integer|int64)\d?\b/,
  ),
  java: /^\s*import\s+java\.|\bstatic\s+void\s+main\s*\(|^\s*public\s+class\s+\w+/m,
};

/**
 * For a program that did not compile as `own`. `text` is its source, or else the lines of it that
 * the compiler quotes.
 */
export function otherDialectIn(text: string, own: Dialect): NotCompiled | undefined {
  if (signs[own].test(text)) return undefined;
  const dialect = (Object.keys(signs) as Dialect[]).find((one) => signs[one].test(text));
  return dialect && { errors: '', findings: [], doubt: { reason: `in-${dialect}` } };
}
