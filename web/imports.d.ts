// What the build provides. Most of it comes from scripts/plugins.js.

declare module '*.wasm?deflated' {
  /** `size` is in bytes, once inflated. */
  const wasm: { base64: string; size: number };
  export default wasm;
}

declare module 'virtual:worker.js' {
  const text: string;
  export default text;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default createModule;
}

declare module '*/zlib-streams.min.js' {
  export const CompressionStreamZlib: new (format: CompressionFormat) => GenericTransformStream;
}

/** What web/entries/loader.ts tells the chunks that it runs. */
interface ClassicScript {
  tag: HTMLScriptElement | undefined;
  /** Of circlework.js. It cannot be fetched from a disk, a sandbox or another origin. */
  text(): string;
  /** Fetches those that have not come yet, and runs none. */
  fetchPacks(): Promise<unknown>;
  /** The text of circlework.js and of every pack, by their paths in the site. */
  files(): Promise<Map<string, string>>;
}

/** Exists only where `import.meta.env.MODE` is 'circlework'. */
declare const classicScript: ClassicScript;

declare module 'virtual:single-file' {
  /** Of circlework.html. It throws in a bundle that has no `import.meta.url`. */
  export default function address(): URL | string;
}
