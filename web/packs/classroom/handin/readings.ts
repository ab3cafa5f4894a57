// A chat as a messenger exports it, turned back into what people wrote.

/** Fetched when it is first needed. */
export const loadFormats = (): Promise<typeof import('../../formats/text.js')> =>
  import('../../formats/text.js');

export interface Reading {
  text: string;
  /** Whether its lines are those that the user sees in the file or the box. */
  hasLines: boolean;
}

/** Telegram cuts `text` into pieces at each link, and repeats it all in `text_entities`. */
function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (!value || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, item]) => {
    // Ids and dates would stand between a sender's name and the message.
    if (/^(text_entities|type|date.*|.*_id)$/.test(key)) return [];
    if (key !== 'text' || !Array.isArray(item)) return stringsIn(item);
    return item.map((piece) => piece?.text ?? piece).join('');
  });
}

function textOfJson(source: string): string | undefined {
  try {
    return stringsIn(JSON.parse(source)).join('\n');
  } catch {
    return undefined;
  }
}

/** The likelier comes first. A chat about programs may have tags without being HTML, so both are offered. */
export async function readingsOf(source: string, hasLines: boolean): Promise<Reading[]> {
  const { textOfMarkup, withoutEntities } = await loadFormats();
  const json = textOfJson(source);
  const text = json ?? source;
  // A log writes a line end as \n.
  const plain = {
    text: withoutEntities(text).replace(/\\[rn]/g, ' '),
    hasLines: hasLines && json === undefined,
  };
  if (!/<\/[a-z]+>|<br\b/i.test(text)) return [plain];
  return [{ text: textOfMarkup(text, 'html'), hasLines: false }, plain];
}
