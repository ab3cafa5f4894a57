// The text inside web pages, office files and letters. The parsers are large, and only marking needs them.
import { decodeHTMLStrict } from 'entities/decode';
import { Parser } from 'htmlparser2';
import PostalMime from 'postal-mime';

/** The tags that part one word from the next: HTML's, then those of Excel, Word and OpenDocument. */
const partingTags = /^(br|p|div|li|t[dh]|h\d|pre|blockquote|si|c|w:(p|br)|text:(p|line-break))$/;

/** Any other tag, such as a link round a part of a word, leaves no trace. */
export function textOfMarkup(markup: string, kind: 'html' | 'xml'): string {
  const pieces: string[] = [];
  const part = (tag: string): unknown => partingTags.test(tag) && pieces.push(' ');
  const ontext = (text: string): unknown => pieces.push(text);
  new Parser({ ontext, onopentagname: part, onclosetag: part }, { xmlMode: kind === 'xml' }).end(
    markup,
  );
  return pieces.join('');
}

export const withoutEntities: (text: string) => string = decodeHTMLStrict;

export interface Letter {
  text: string;
  attachments: { name: string; bytes: Uint8Array }[];
}

/** A letter's source, or a mailbox of them. Pictures are left out, since most are logos. */
export async function readLetters(source: string): Promise<Letter[]> {
  const letters: Letter[] = [];
  for (const one of source.split(/^From \S+ .*\d\d:\d\d.*\r?\n/m).filter((text) => text.trim())) {
    // Other text may have been pasted before it, and no header before these matters.
    const start = Math.max(0, one.search(/^(from|content-type|content-transfer-encoding):/im));
    const { from, text, html, attachments } = await PostalMime.parse(one.slice(start));
    letters.push({
      text: `${from?.name || from?.address || ''}: ${text ?? html ?? ''}`,
      attachments: attachments
        .filter(({ mimeType }) => !mimeType.startsWith('image/'))
        .map(({ filename, content }) => ({
          name: filename ?? '',
          bytes: new Uint8Array(content as ArrayBuffer),
        })),
    });
  }
  return letters;
}
