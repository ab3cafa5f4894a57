// The tools' command lines. Clang's driver cannot start a process in wasm, so these are what it
// would run: `clang++ -###` prints them.
import type { Fill } from '../checked/faults.js';
import { clangChecks, clangWarnings } from '../checked/flags.js';
import { judgeMacro, megabyte, sourceName, stackBytes } from '../rules.js';

export const preludePath = 'circlework/circlework/prelude.hpp';
export const precompiledPath = 'circlework/prelude.pch';
export const openingPath = 'opening.hpp';
export const textPath = 'program.ll';

/** Ours come first, since some wrap those of the same name. */
const includes = [
  '/usr/include/c++/v1',
  '/circlework',
  '/clang',
  '/usr/include/compat',
  '/usr/include',
];

const defined = [
  ...[judgeMacro, '_GNU_SOURCE', '_LIBCPP_REMOVE_TRANSITIVE_INCLUDES'],
  // As under g++, int64_t is long, and not long long.
  ...['__INT64_TYPE__=long', '__UINT64_TYPE__=unsigned long'],
  ...['AUTO_PTR', 'BINDERS', 'UNARY_BINARY_FUNCTION'].map(
    (name) => `_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
  ...['NEGATORS', 'TYPE_TRAITS'].map((name) => `_LIBCPP_ENABLE_CXX20_REMOVED_${name}`),
];

/** Errors to Clang, and warnings to g++. */
const allowed = ['c++11-narrowing', 'register', 'reserved-user-defined-literal', 'non-pod-varargs'];

/** The older kind of wasm exceptions, which is the only one that Chrome 109 and Safari 16.4 have. */
const exceptions = [
  ...['-fcxx-exceptions', '-fexceptions', '-exception-model=wasm'],
  ...['-target-feature', '+exception-handling'],
  ...['-mllvm', '-wasm-enable-eh', '-mllvm', '-wasm-use-legacy-eh'],
];

export function clang(...rest: string[]): string[] {
  return [
    ...['clang++', '-cc1', '-triple', 'wasm64-unknown-emscripten', '-target-cpu', 'generic'],
    ...['-std=gnu++20', '-fgnuc-version=12.2.0', '-fvisibility=hidden', '-mconstructor-aliases'],
    ...exceptions,
    // Or Clang would drop an endless loop, and turn some slow ones into a division as g++ does not.
    '-fno-finite-loops',
    ...includes.flatMap((folder) => ['-internal-isystem', folder]),
    ...defined.map((name) => `-D${name}`),
    ...[...clangWarnings, ...allowed.map((name) => `-Wno-${name}`), '-ferror-limit', '5'],
    ...['-disable-free', '-disable-llvm-verifier', '-fno-temp-file'],
    ...['-o', 'out', ...rest],
  ];
}

/** Clang takes 8 bytes for each item that it fills, so it leaves out arrays of over 16 MB. */
const filledWith = (fill: Fill): string[] => [
  `-ftrivial-auto-var-init=${fill}`,
  `-ftrivial-auto-var-init-max-size=${16 * megabyte}`,
];

/** Stops at LLVM's text, before any optimising. unset-places.ts reads that. */
const asText = [
  ...['-O2', ...filledWith('zero'), '-disable-llvm-passes', '-emit-llvm'],
  ...['-include', '/circlework/circlework/unset.hpp'],
];

const checked = (fill: Fill): string[] => [
  `-fsanitize=${clangChecks}`,
  `-fsanitize-recover=${clangChecks.filter((name) => name !== 'return')}`,
  ...[...filledWith(fill), '-emit-obj'],
];

/** With a `fill`, it makes the object file of a checked build. The plain one goes on to `optimise`. */
export function compile(hasPrelude: boolean, fill: Fill | undefined): string[] {
  return clang(
    ...(hasPrelude ? ['-include-pch', `/${precompiledPath}`, '-fno-validate-pch'] : []),
    ...['-include', openingPath, '-discard-value-names'],
    ...['-debug-info-kind=line-tables-only', '-dwarf-version=4'],
    ...[...(fill ? checked(fill) : asText), sourceName],
  );
}

export const optimise = clang('-O2', '-emit-obj', '-x', 'ir', textPath);

const plainObjects = ['start', 'system', 'formats'];
const checkedObjects = ['checks', 'reading', 'streams'];
const spareObjects = ['long-main'];
/** Compiled when the site is built, each to circlework/NAME.o. */
export const runtimeObjects = [...plainObjects, ...checkedObjects, ...spareObjects];

/** Emscripten's, built for wasm64. Where two have a function, the first wins. */
export const libraries = [
  ...['standalonewasm-memgrow', 'printf_long_double', 'stubs', 'c', 'dlmalloc'],
  ...['compiler_rt-legacysjlj', 'c++-legacyexcept', 'c++abi-legacyexcept', 'unwind-legacyexcept'],
].map((name) => `lib${name}`);

/** The runtime objects have a `__wrap_` function for each. */
const wrapped = ['__cxa_throw', 'abort', 'vfscanf', 'system', 'pthread_create', 'fork', 'popen'];

export function link(isChecked: boolean): string[] {
  const pathsOf = (names: string[]): string[] => names.map((name) => `circlework/${name}.o`);
  return [
    ...['wasm-ld', '-mwasm64', '-o', 'out', 'program.o'],
    ...pathsOf(isChecked ? [...plainObjects, ...checkedObjects] : plainObjects),
    ...['--start-lib', ...pathsOf(spareObjects), '--end-lib'],
    ...libraries.map((name) => `usr/lib/${name}.a`),
    // A call whose types do not match is only a warning, and would crash.
    '--fatal-warnings',
    ...wrapped.map((name) => `--wrap=${name}`),
    // Room for local arrays, as at a judge. At the bottom, it cannot overflow into the globals.
    ...['--stack-first', '-z', `stack-size=${stackBytes}`],
    ...(isChecked ? [] : ['--strip-all']),
  ];
}
