// What the page, the command line and the ZIP all hold a program to.

export const megabyte = 2 ** 20;

export interface Caps {
  /** Memory that is in use, and not merely asked for. */
  memoryBytes: number;
  /** In all the files that it writes, the error stream included. */
  diskBytes: number;
}

/** Twice the problems' 256 MB, since Java and Python take their own share. */
export const programCaps: Caps = { memoryBytes: 512 * megabyte, diskBytes: 256 * megabyte };
export const compilerCaps: Caps = { memoryBytes: 1024 * megabyte, diskBytes: 512 * megabyte };
/** An empty file takes a block too. */
export const leastFileBytes = 4096;
export const compileSeconds = 60;
export const stackBytes = 256 * megabyte;

export const judgeMacro = 'ONLINE_JUDGE';
export const sourceName = 'solution.cpp';

/** The folder gnu/ comes after the compiler's own, so it is used only where they lack a header. */
export const gccFlags = ['-O2', `-D${judgeMacro}`, '-idirafter', 'gnu'];
/** The first that the compiler knows is used. g++ 8 calls C++20 "2a". */
export const gccStandards = ['gnu++20', 'gnu++2a', 'gnu++17', 'gnu++14', 'gnu++11'];
/** Tried next, for a program with a name that a later standard took, such as `size`. */
export const olderStandard = 'gnu++14';

/** The compiler takes no larger stack. That matters on Windows alone. */
export const pascalFlags = [
  ...['-O2', '-Sghc', `-d${judgeMacro}`, '-Cs67107839'],
  ...['-gl', '-l-', '-v0', '-ve'],
];
export const pascalModes = ['objfpc', 'fpc'];

/** The heap leaves the rest of the cap to the machine itself. */
export const javaFlags = [
  ...[`-Xss${stackBytes}`, `-Xmx${programCaps.memoryBytes * 0.75}`],
  ...['-XX:+UseSerialGC', `-D${judgeMacro}=true`],
];

/** A recording has at most 10 000 steps, each with a few values of at most 240 characters. */
export const maxTraceBytes = 64 * megabyte;
