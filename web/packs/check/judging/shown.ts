// A program's text, made fit to show.

/** With the characters spelled out that cannot be seen or would steer a terminal. */
export function visible(text: string): string {
  const spelled = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return text.replaceAll('\r\n', '\n').replace(/[^\P{C}\n\t]|[^\P{Z} ]/gu, spelled);
}

const maxLines = 12;
const maxCharacters = 600;

export function shownStart(text: string): string {
  const whole = text.replaceAll('\r\n', '\n').trimEnd();
  const start = whole.slice(0, maxCharacters).split('\n', maxLines).join('\n');
  return visible(start) + (start === whole ? '' : '…');
}

/** Both ends, since Java names its exception first and Python last. */
export function shownTrace(text: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  if (lines.length > maxLines + 1) lines.splice(maxLines / 2, lines.length - maxLines, '…');
  return lines.map(shownStart).join('\n');
}
