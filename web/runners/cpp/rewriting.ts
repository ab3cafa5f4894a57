// Edits of a program's text, which leave every line its number.

/** Comments, strings and characters, which stay as they are. A quote in a number begins none. */
const notCode =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\b\d[\w']*)'(?:\\.|[^'\\\n])*'/g;

/** The program with spaces in place of its comments and quoted text. */
export function bareCode(code: string): string {
  return code.replace(notCode, (text) => text.replace(/./g, (letter) => ' '.repeat(letter.length)));
}

/** The pattern is matched in the bare code. `whole` is the match with its quoted text. */
export type Rule = [
  pattern: RegExp,
  replacement: (found: RegExpMatchArray, whole: string) => string,
];

export function rewritten(code: string, [pattern, replacement]: Rule): string {
  return [...bareCode(code).matchAll(pattern)].reduceRight((text, found) => {
    const end = found.index + found[0].length;
    return (
      text.slice(0, found.index) +
      replacement(found, code.slice(found.index, end)) +
      text.slice(end)
    );
  }, code);
}
