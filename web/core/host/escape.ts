const entities: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

/** Text as it has to stand in HTML or XML, in an attribute too. */
export function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (character) => entities[character] ?? character);
}

/** Markup that is the same in any encoding. */
export function inAscii(markup: string): string {
  return markup.replace(/[^ -~]/gu, (one) => `&#${one.codePointAt(0)};`);
}
