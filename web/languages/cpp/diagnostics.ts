// What Clang's and the linker's messages say.
import { sourceName } from '../../judge/cpp/flags.js';
import { bareCode } from './as-gcc.js';

export interface Diagnostic {
  /** In the program. For an error inside the library, the line that led there; 0 if none did. */
  line: number;
  message: string;
  isInLibrary: boolean;
}

export function diagnosticsIn(printed: string): Diagnostic[] {
  const errors = [...printed.matchAll(/^(\S+?)(?::\d+:\d+)?: (?:fatal )?error: (.*)/gm)];
  return errors.map(({ 1: file, 2: message = '', index }, i) => {
    const withNotes = printed.slice(index, errors[i + 1]?.index);
    const line = Number(/^solution\.cpp:(\d+):/m.exec(withNotes)?.[1] ?? 0);
    return { line, message, isInLibrary: file !== sourceName && file !== 'wasm-ld' };
  });
}

/** A name of the program's own is also the library's, which other headers or C++14 might cure. */
export function hasNameClash(printed: string): boolean {
  return (
    /error: (?:reference to .* is ambiguous|call to .* is ambiguous|redefinition of|.*conflicts)/.test(
      printed,
    ) && /^\/(?:usr|circlework)\/.*: note: /m.test(printed)
  );
}

export const includesEverything = (code: string): boolean => code.includes('bits/stdc++.h');

const unusualHeader =
  /^\s*#\s*include\s*<(?!bits\/stdc\+\+\.h)(?:.*\/|.*intrin|windows|conio|quadmath|setjmp|csetjmp)/m;
/** Reserved names, which g++'s library and its processors have many more of. */
const gnuOnly = /\b(?:__\w|_[A-Z]|asm\b)|variable-sized|variably modified|constexpr|designat/;

/** Whether g++ might take the program that Clang refused with these errors. */
export function mightSuitGcc(code: string, printed: string): boolean {
  const [first] = diagnosticsIn(printed);
  if (!first || first.isInLibrary) return true;
  if (/^expected '?[;)}\]]/.test(first.message)) return false;
  // One header brings in different others in the two libraries.
  if (hasNameClash(printed) && !includesEverything(code)) return true;
  // An ordinary message may name the library's types, with their reserved names, after "aka".
  const subject = first.message.replace(/\(aka .*?'\)|\b__(?:2|int128|gcd|lg|wrap_iter)\b/g, '');
  return gnuOnly.test(subject) || unusualHeader.test(bareCode(code));
}
