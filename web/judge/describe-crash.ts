import { filledIn } from '../i18n/failure.js';
import { type Language, shortened } from '../i18n/language.js';
import { type CauseWords, causeWords } from './cause-words.js';
import { crashWords } from './crash-words.js';
import { crashIn } from './crashes.js';
import type { Finding } from './runner.js';
import { visible } from './shown.js';

const maxQuoted = 120;

/** On one line, with its line ends marked. */
export function quoted(text: string, say: CauseWords): string {
  const line = visible(text.trim()).replaceAll('\n', ' ⏎ ');
  return filledIn(say.quoted, { text: shortened(line, maxQuoted) });
}

export const joined = (...sentences: (string | number | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** `knownLine` is for a language whose errors name none. */
export function describeCrash(
  error: string,
  isOutOfMemory: boolean,
  language: Language,
  knownLine?: number,
): Finding {
  const say = causeWords[language];
  const { kind, headline, line = knownLine } = crashIn(error, isOutOfMemory);
  const place = line && filledIn(say.atLine, { line: String(line) });
  const text = joined(place, crashWords[language][kind], headline && `${quoted(headline, say)}.`);
  return { id: kind === 'recursion' ? kind : 'crash', text, line };
}
