// What an adapted program and process.ts expect of each other.

export const pageBytes = 2 ** 16;
/** Old browsers and 32-bit ones give no more. */
export const maxPages = 2 ** 15 - 1;

/** Browsers give one stack about 1 MB, and a frame's size is an estimate. */
export const segmentBytes = 640 * 1024;
/** `depth` counts frames in its high half, and their bytes on the current stack in its low half. */
export const oneFrame = 2 ** 32;

export const bytesPerStep = 8;
/** A copy or a fill of more goes through `bulk`. */
export const mostPlainBytes = pageBytes;

/** Added to the program's globals, and exported under these names. */
export interface Globals {
  /** The steps that are left until `tick`. */
  fuel: WebAssembly.Global;
  /** The size of memory without its first page, which stands for null pointers. */
  bound: WebAssembly.Global;
  depth: WebAssembly.Global;
}

/**
 * Added to its imports, as the module `meter`. The module `deeper` has one import for each function
 * that may recurse, which has to call the export of the same name on a new stack.
 */
export interface Hooks {
  tick(): void;
  /** Comes before this many bytes are written at this address. */
  bulk(address: bigint, bytes: bigint): void;
  /** Stands for `memory.grow`. */
  grow(pages: bigint): bigint;
}
