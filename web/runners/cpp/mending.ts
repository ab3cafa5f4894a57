// Cures the errors that Clang and libc++ find in a program which g++ takes.
import { sourceName } from '../checked/flags.js';
import type { Diagnostic } from './diagnostics.js';
import { bareCode, type Rule, rewritten } from './rewriting.js';

/** Marks each mending after which an error may be ours. */
const ownSuffix = '_of_program';

/** What Clang refuses with this message and g++ takes, and how the line is mended. */
const mendings: [message: RegExp, ...Rule][] = [
  [/type specifier is required/, /(?<!signed )\bmain(?=\s*\()/g, () => 'signed main'],
  // Templates include these without using them.
  [
    /^'(?:\w+intrin\.h|(?:ext|tr1|tr2)\/.*)' file not found/,
    /include.*/g,
    () => `define header${ownSuffix}`,
  ],
  [
    /variable-sized object may not be initialized/,
    /(\w+)\s*((?:\[[^\]]+\]\s*)+)=?\s*\{+\s*(?:0|false)?\s*,?\s*\}+/g,
    ([, name, lengths = '']) =>
      `${name}${lengths}, *${name}_zeroed = circlework::zeroed(&${name}${lengths.replace(/\[.*?\]/g, '[0]')}, sizeof ${name})`,
  ],
];

/** The names that C++17 and C++20 took. The command line builds such a program as C++14. */
const newNames =
  /^(?:s?size|data|empty|byte|gcd|lcm|reduce|midpoint|lerp|clamp|sample|apply|invoke|visit|any|span|erase|popcount|numbers|ranges|views|optional|identity|format)$/;
/** What a program gets from g++'s <iostream> without asking. */
const everPresent =
  /^(?:ios|iostream|iosfwd|istream|ostream|string|iterator|type_traits|utility|stdio|stdlib|time)$/;

/** The program's own name that clashes with the library's here, and would not under g++. */
function needlessClash(code: string, { message, notes }: Diagnostic): string | undefined {
  const [, ambiguous, redefined] =
    /^(?:(?:reference|call) to '(\w+)' is ambiguous|redefinition of '(\w+)')/.exec(message) ?? [];
  const name = redefined ?? (notes.includes(sourceName) ? ambiguous : undefined);
  // As "algorithm" for v1/__algorithm/count.h, and "math" for wasip1/math.h.
  const header = /(?:v1|wasip1)\/(?:__fwd\/|__)?(\w+)/.exec(notes.join())?.[1];
  if (!name || !header) return undefined;
  const isAskedFor = new RegExp(`include\\s*[<"](?:bits/|c?${header}\\b)`).test(code);
  return newNames.test(name) || !(isAskedFor || everPresent.test(header)) ? name : undefined;
}

/** g++'s `sort` takes an `operator<` that might change its operands. */
const constComparison: Rule = [
  /(?<=operator *< *\()([^()\n]*)\)(?: *const)?/g,
  ([, list = '']) => {
    const operands = list.split(',').map((one) => (/\bconst\b/.test(one) ? one : `const ${one}`));
    return `${operands.join()})${operands.length === 1 ? ' const' : ''}`;
  },
];

function withConstComparison(code: string, errors: Diagnostic[]): string {
  const isNeeded = errors.some(
    ({ message, notes }) => /^invalid operands.*'const /.test(message) && /sort/.test(notes.join()),
  );
  const better = isNeeded ? rewritten(code, constComparison) : code;
  return better === code ? code : `${better}\n// ${ownSuffix}`;
}

/** The program, with what Clang alone refuses put in another way. */
export function mended(code: string, errors: Diagnostic[]): string {
  const lines = withConstComparison(code, errors).split('\n');
  for (const { line, message } of errors) {
    const [, ...rule] = mendings.find(([pattern]) => pattern.test(message)) ?? [];
    if (line > 0 && rule.length === 2) lines[line - 1] = rewritten(lines[line - 1] ?? '', rule);
  }
  const names = errors.flatMap((error) => needlessClash(code, error) ?? []);
  if (names.length === 0) return lines.join('\n');
  const ownUse = new RegExp(
    `(?<!(?:\\.|->|\\w::|include\\s*<)\\s*)\\b(?:${names.join('|')})\\b`,
    'g',
  );
  return rewritten(lines.join('\n'), [ownUse, ([name]) => name + ownSuffix]);
}

const unusualHeader =
  /^\s*#\s*include\s*<(?!bits\/stdc\+\+\.h)(?:.*\/|.*intrin|windows|conio|quadmath|c?setjmp)/m;
/** Reserved names, which g++'s library has many more of, and where g++ is known to be laxer. */
const gnuOnly =
  /\b(?:__\w|_[A-Z]|asm\b)|variable-sized|variable length|constexpr|constant expression|designat|memory/;

/** What a judge's system has, and wasm's lacks. The linker gives a name from C without brackets. */
const systemOnly =
  /'(?:fork|alarm|dup2?|pipe|popen|\w+jmp|sigaction|syscall|filesystem)'|in namespace '[\w:]+'$|symbol: \w+$/;

/** Whether g++ might take the program that Clang refused with these errors, which could not be mended. */
export function mightSuitGcc(code: string, [first]: Diagnostic[]): boolean {
  if (first?.file !== sourceName && first?.file !== 'wasm-ld') return true;
  if (/^expected '?[;)}\]]/.test(first.message)) return false;
  // An ordinary message may name the library's types, with their reserved names, after "aka".
  const subject = first.message.replace(/\(aka .*?'\)|\b__(?:2|int128|gcd|lg|wrap_iter)\b/g, '');
  return (
    gnuOnly.test(subject) ||
    systemOnly.test(subject) ||
    unusualHeader.test(bareCode(code)) ||
    code.includes(ownSuffix)
  );
}
