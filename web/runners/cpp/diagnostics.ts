// What Clang's and the linker's messages say.

export interface Diagnostic {
  /** In the program. For an error inside the library, the line that led there; 0 if none did. */
  line: number;
  message: string;
}

export function diagnosticsIn(printed: string): Diagnostic[] {
  const errors = [...printed.matchAll(/^\S+?(?::\d+:\d+)?: (?:fatal )?error: (?:\S+\.o: )?(.*)/gm)];
  return errors.map(({ 1: message = '', index }, i) => {
    const withNotes = printed.slice(index, errors[i + 1]?.index);
    return { line: Number(/^solution\.cpp:(\d+):/m.exec(withNotes)?.[1] ?? 0), message };
  });
}
