// What the page and a runtime's worker say to each other.

/** One run. */
export interface Order {
  input: string;
  seconds: number;
  maxOutputBytes: number;
  /** Has a Python program recorded. See `record` in judging/runner.ts. */
  following?: string;
  /** As NAME=value. */
  environment?: string[];
  /** The first `count` places of a C++ program where memory has no first value get this byte. */
  filling?: { count: number; byte: number };
}

/** A program to take, or an input for the one taken last. */
export type RunRequest<Program> = { program: Program } | Order;

/** Those of the runtime's files that the worker cannot fetch, by name. */
export type HandedFiles = Record<string, Blob>;

/** A sandbox starts a worker for each program. With these from the first, the others start far sooner. */
export interface Made {
  compiled: WebAssembly.Module;
  memory: Uint8Array;
}

/** The first message. */
export interface Start {
  files: HandedFiles;
  made?: Made;
}

/** A worker answers once when it is ready, and then once to each request. */
export type Reply =
  | { made: Made }
  | { loaded: number }
  | { isAlive: true }
  | { failure: string }
  | { answer: unknown };
