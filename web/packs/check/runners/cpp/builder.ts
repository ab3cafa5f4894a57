// A program made into wasm.
import type { Doubt } from '../../judging/runner.js';
import type { Fill } from '../checked/faults.js';
import { type Diagnostic, errorsIn, withoutWarnings } from '../diagnostics.js';
import { sourceName } from '../rules.js';
import { compile, link, openingPath } from './commands.js';
import { Headers, hidden, hiddenSuffix } from './headers.js';
import type { Llvm, ToolRun } from './llvm.js';

export type Built =
  { wasm: Uint8Array<ArrayBuffer>; printed: string } | { errors: string; doubt: Doubt };

/** The names that C++17 and C++20 took. The command line builds such a program as C++14. */
const takenName = new RegExp(
  "^(?:reference|call) to '(s?size|data|empty|byte|gcd|lcm|reduce|midpoint|lerp|clamp|sample|" +
    'apply|invoke|visit|any|span|erase|popcount|numbers|ranges|views|optional|identity|format|' +
    "beta)' is ambiguous",
);

/** A global such as `read`. On Linux the library's function of that name lives in another file. */
const linkedName = /^(?:symbol type mismatch|duplicate symbol): (\w+)$/;

/** A line for the opening, with which Clang takes what g++ does. */
function allowanceFor({ message }: Diagnostic): string[] {
  if (message.startsWith('a type specifier is required')) return ['#define main signed main'];
  const name = (takenName.exec(message) ?? linkedName.exec(message))?.[1];
  return name ? [hidden(name)] : [];
}

/** As if Clang had seen the program alone. */
function withoutOpening(printed: string): string {
  return printed
    .replace(/^\S*opening\.hpp:\d+:\d+: note: expanded from macro .*\n(?: +\d* \|.*\n)*/gm, '')
    .replaceAll(hiddenSuffix, '');
}

function compileAndLink(llvm: Llvm, code: string, fill: Fill | undefined): ToolRun {
  const isChecked = fill !== undefined;
  const headers = new Headers(code);
  const encoder = new TextEncoder();

  function attempt(hasPrelude: boolean, allowances: string[]): ToolRun {
    const opening = [
      hasPrelude ? `const bool circlework::isChecked = ${isChecked};` : '',
      ...headers.opening(hasPrelude),
      ...allowances,
    ];
    const compiled = llvm.run(compile(hasPrelude, fill), {
      [sourceName]: encoder.encode(code),
      [openingPath]: encoder.encode(opening.join('\n')),
    });
    const linked = compiled.hasFailed
      ? compiled
      : llvm.run(link(isChecked), { 'program.o': compiled.made });
    const printed = linked.hasFailed ? withoutWarnings(linked.printed) : compiled.printed;
    const run = { ...linked, printed };
    const more = new Set([...allowances, ...errorsIn(run.printed).flatMap(allowanceFor)]);
    if (more.size === allowances.length) return run;
    const next = attempt(hasPrelude, [...more]);
    // The errors that are left are the true ones, unless the allowance itself has caused them.
    const hasHelped = !next.hasFailed || !/opening\.hpp/.test(next.printed);
    return hasHelped ? next : run;
  }

  const run = attempt(!headers.areAllOfC, []);
  // g++'s <cmath> brings min, max and swap along.
  if (!run.hasFailed || !headers.areAllOfC || !headers.hasAny('cmath', 'math.h')) return run;
  const withPrelude = attempt(true, []);
  return withPrelude.hasFailed ? run : withPrelude;
}

/** With a `fill`, it is a checked build. */
export function build(llvm: Llvm, code: string, fill?: Fill): Built {
  try {
    const { hasFailed, printed, made } = compileAndLink(llvm, code, fill);
    if (!hasFailed) return { wasm: made, printed: withoutOpening(printed) };
    return { errors: withoutOpening(printed), doubt: { reason: 'clang' } };
  } catch (thrown) {
    // Clang has the browser's shallow stack too, and its memory.
    return { errors: '', doubt: { reason: 'build', detail: String(thrown) } };
  }
}
