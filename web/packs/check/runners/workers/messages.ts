// What the page and a runtime's worker say to each other.

/** One run. */
export interface Order {
  input: string;
  seconds: number;
  maxOutputBytes: number;
  /** As NAME=value. */
  environment: string[];
}

/** A program to take, or an input for the one taken last. */
export type RunRequest<Program> = { program: Program } | Order;

/** The first message: those of the runtime's files that the worker cannot fetch, by name. */
export type HandedFiles = Record<string, Blob>;

/** A worker answers once when it is ready, and then once to each request. */
export type Reply =
  | { madeFiles: HandedFiles }
  | { loaded: number }
  | { isAlive: true }
  | { failure: string }
  | { answer: unknown };
