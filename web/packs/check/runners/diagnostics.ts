// What the messages of g++, Clang, their linkers, Free Pascal and javac say.

export interface Diagnostic {
  /** In the program. For an error inside the library, the line that led there; 0 if none did. */
  line: number;
  /** With plain quotes, whatever the locale. */
  message: string;
}

const ownLine = /^(?:solution\.cpp:|solution\.pas\(|\S+\.java:)(\d+)/m;
const heading = (severity: string): RegExp =>
  new RegExp(`^(?:\\S+ )?(?:${severity}): (?:\\S+\\.o: )?(.*)|(undefined reference to .*)`, 'gim');

function diagnosticsIn(printed: string, severity: string): Diagnostic[] {
  const found = [...printed.matchAll(heading(severity))];
  return found.map(({ 1: own, 2: ofLinker = '', index }, i) => {
    // Clang names the line that led into the library after the error, and g++ before it.
    const withNotes = printed.slice(index, found[i + 1]?.index);
    const before = /^(.*) required from here$/m.exec(printed.slice(0, index))?.[1] ?? '';
    const line = Number((ownLine.exec(withNotes) ?? ownLine.exec(before))?.[1] ?? 0);
    return { line, message: (own ?? ofLinker).replace(/[‘’`]/g, "'").trim() };
  });
}

export const errorsIn = (printed: string): Diagnostic[] =>
  diagnosticsIn(withoutWarnings(printed), '(?:fatal )?error|fatal');

/** Those about the program's own lines. */
export const warningsIn = (printed: string): Diagnostic[] =>
  diagnosticsIn(printed.replace(/^(?!solution\.).*/gm, ''), 'warning');

export function withoutWarnings(printed: string): string {
  return printed
    .replace(/^\S+ warning: .*\n(?:(?:\s|\S+ note: ).*\n)*/gm, '')
    .replace(/^\d+ warnings? (?:and |generated\.\n)/m, '');
}
