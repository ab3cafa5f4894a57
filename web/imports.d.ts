// The imports that scripts/plugins.js provides.

declare module '*.wasm?deflated' {
  const base64: string;
  export default base64;
}

declare module 'virtual:circlework.js' {
  const text: string;
  export default text;
}
