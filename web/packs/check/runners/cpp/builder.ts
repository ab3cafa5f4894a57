// A program made into wasm.
import type { Doubt } from '../../judging/runner.js';
import type { Fill } from '../checked/faults.js';
import { type Diagnostic, errorsIn, withoutWarnings } from '../diagnostics.js';
import { compilerCaps, megabyte, sourceName } from '../rules.js';
import { compile, link, openingPath, optimise, textPath } from './commands.js';
import { Headers, hidden, hiddenSuffix } from './headers.js';
import { type Llvm, maxLinkedBytes, OverMemory, type ToolRun } from './llvm.js';
import { type Place, sizes, withChosenFilling } from './unset-places.js';

export type BuildRequest =
  { code: string; fill: Fill | undefined } | { wasm: Uint8Array; addresses: string[] };

export type Built =
  | { wasm: Uint8Array<ArrayBuffer>; printed: string; places: Place[] }
  | { errors: string; doubt: Doubt };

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

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

type Compiled = ToolRun & { places?: Place[] };

/** The zeros after the first values of a global array. The tools would fill their memory with them first. */
function requireRoomForZeros(text: string): void {
  for (const [, count, type = ''] of text.matchAll(/^@.*, \[(\d{7,}) x (\w+)\] zeroinitializer/gm))
    if (Number(count) * (sizes[type] ?? 1) > maxLinkedBytes) throw new OverMemory();
}

function linkPlain(llvm: Llvm, compiled: Uint8Array): Compiled {
  const { text, places } = withChosenFilling(decoder.decode(compiled));
  requireRoomForZeros(text);
  const object = llvm.run(optimise, { [textPath]: encoder.encode(text) });
  return object.hasFailed
    ? object
    : { ...llvm.run(link(false), { 'program.o': object.made }), places };
}

function compileAndLink(llvm: Llvm, code: string, fill: Fill | undefined): Compiled {
  const isChecked = fill !== undefined;
  const headers = new Headers(code);

  function attempt(hasPrelude: boolean, allowances: string[]): Compiled {
    const opening = [
      hasPrelude ? `const bool circlework::isChecked = ${isChecked};` : '',
      ...headers.opening(hasPrelude),
      ...allowances,
    ];
    const compiled = llvm.run(compile(hasPrelude, fill), {
      [sourceName]: encoder.encode(code),
      [openingPath]: encoder.encode(opening.join('\n')),
    });
    const linkAll = (object: Uint8Array): Compiled =>
      isChecked ? llvm.run(link(true), { 'program.o': object }) : linkPlain(llvm, object);
    const linked = compiled.hasFailed ? compiled : linkAll(compiled.made);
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
    const { hasFailed, printed, made, places = [] } = compileAndLink(llvm, code, fill);
    if (!hasFailed) return { wasm: made.slice(), printed: withoutOpening(printed), places };
    return { errors: withoutOpening(printed), doubt: { reason: 'clang' } };
  } catch (thrown) {
    if (thrown instanceof OverMemory)
      return {
        errors: '',
        doubt: { reason: 'size', detail: `${compilerCaps.memoryBytes / megabyte} MB` },
      };
    // Clang has the browser's shallow stack too.
    return { errors: '', doubt: { reason: 'build', detail: String(thrown) } };
  }
}

/** The file and line of each of these places in a checked build. */
function symbolize(llvm: Llvm, wasm: Uint8Array, addresses: string[]): string {
  return llvm.run(['symbolizer', '-e', 'wasm', '--functions=none', ...addresses], { wasm }).printed;
}

export function answerOf(llvm: Llvm, request: BuildRequest): Built | string {
  return 'code' in request
    ? build(llvm, request.code, request.fill)
    : symbolize(llvm, request.wasm, request.addresses);
}
