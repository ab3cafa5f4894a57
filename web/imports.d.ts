// The imports that scripts/plugins.js provides.

declare module '*.wasm?deflated' {
  export const base64: string;
  /** In bytes, once inflated. */
  export const size: number;
}

declare module 'virtual:circlework.js' {
  const text: string;
  export default text;
}

declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: NonNullable<import('pyodide').PyodideConfig['createPyodideModule']>;
  export default createModule;
}
