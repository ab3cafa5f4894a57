// What Clang's and the linker's messages say.

export interface Diagnostic {
  file: string;
  /** In the program. For an error inside the library, the line that led there; 0 if none did. */
  line: number;
  message: string;
  /** The file of each note that follows it. */
  notes: string[];
}

export function diagnosticsIn(printed: string): Diagnostic[] {
  const errors = [
    ...printed.matchAll(/^(\S+?)(?::\d+:\d+)?: (?:fatal )?error: (?:program\.o: )?(.*)/gm),
  ];
  return errors.map(({ 1: file = '', 2: message = '', index }, i) => {
    const withNotes = printed.slice(index, errors[i + 1]?.index);
    const line = Number(/^solution\.cpp:(\d+):/m.exec(withNotes)?.[1] ?? 0);
    const notes = [...withNotes.matchAll(/^(\S+):\d+:\d+: note: /gm)].map(([, path = '']) => path);
    return { file, line, message, notes };
  });
}
