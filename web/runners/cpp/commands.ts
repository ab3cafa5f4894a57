// The tools' command lines. Clang's driver cannot start a process in wasm, so these are what it
// would run: `clang++ -###` prints them.
import { clangChecks, sourceName } from '../checked/flags.js';

export const preludePath = 'circlework/circlework/prelude.hpp';
export const precompiledPath = 'circlework/prelude.pch';

const includes = [
  '/circlework',
  '/usr/include/c++/v1',
  '/usr/include',
  '/usr/include/wasm32-wasip1',
];

const defined = [
  ...['ONLINE_JUDGE', '_GNU_SOURCE', '_LIBCPP_REMOVE_TRANSITIVE_INCLUDES'],
  ...['PROCESS_CLOCKS', 'SIGNAL', 'MMAN', 'GETPID'].map((name) => `_WASI_EMULATED_${name}`),
  ...['AUTO_PTR', 'BINDERS', 'RANDOM_SHUFFLE', 'UNARY_BINARY_FUNCTION'].map(
    (name) => `_LIBCPP_ENABLE_CXX17_REMOVED_${name}`,
  ),
  ...['NEGATORS', 'TYPE_TRAITS'].map((name) => `_LIBCPP_ENABLE_CXX20_REMOVED_${name}`),
];

/** Errors to Clang, and warnings to g++. */
const allowed = ['c++11-narrowing', 'register', 'reserved-user-defined-literal', 'non-pod-varargs'];

export function clang(...rest: string[]): string[] {
  return [
    ...['clang++', '-cc1', '-triple', 'wasm32-unknown-wasip1', '-target-cpu', 'generic'],
    ...['-std=gnu++20', '-fgnuc-version=4.2.1', '-fvisibility=hidden', '-mconstructor-aliases'],
    // `try` and `throw` compile, and a throw ends the run.
    ...['-fcxx-exceptions', '-fexceptions', '-fignore-exceptions'],
    // Or Clang would drop an endless loop, and turn some slow ones into a division as g++ does not.
    '-fno-finite-loops',
    ...includes.flatMap((folder) => ['-internal-isystem', folder]),
    ...defined.map((name) => `-D${name}`),
    ...['-w', ...allowed.map((name) => `-Wno-${name}`), '-ferror-limit', '5'],
    ...[
      '-disable-free',
      '-disable-llvm-verifier',
      '-discard-value-names',
      '-fno-temp-file',
      '-o',
      'out',
    ],
    ...rest,
  ];
}

export function compile(isChecked: boolean): string[] {
  const prelude = ['-include-pch', `/${precompiledPath}`, '-fno-validate-pch'];
  const checks = clangChecks.join();
  const build = isChecked
    ? [
        `-fsanitize=${checks}`,
        `-fsanitize-recover=${checks.replace(',return', '')}`,
        '-debug-info-kind=line-tables-only',
        '-dwarf-version=4',
      ]
    : ['-O2'];
  return clang(...prelude, '-include', 'opening.hpp', ...build, '-emit-obj', sourceName);
}

/** Compiled when the site is built, each to circlework/NAME.o. */
export const runtimeObjects = ['formats', 'system', 'checks', 'reading'];

const libraries = [
  ...['c++', 'c++abi', 'c-printscan-long-double', 'c'],
  ...['process-clocks', 'signal', 'mman', 'getpid'].map((name) => `wasi-emulated-${name}`),
];

export const linkedPaths = [
  'usr/lib/wasm32-wasip1/crt1-command.o',
  ...runtimeObjects.map((name) => `circlework/${name}.o`),
  ...libraries.map((name) => `usr/lib/wasm32-wasip1/lib${name}.a`),
  'usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a',
];

export function link(isChecked: boolean): string[] {
  const paths = linkedPaths.filter((path) => isChecked || !/(checks|reading)\.o$/.test(path));
  return [
    ...['wasm-ld', 'program.o', ...paths, '-o', 'out', '--wrap=sbrk'],
    // Room for local arrays, as at a judge. At the bottom, it cannot overflow into the globals.
    ...['--stack-first', '-z', `stack-size=${2 ** 28}`],
    ...(isChecked ? [] : ['--strip-all']),
  ];
}
