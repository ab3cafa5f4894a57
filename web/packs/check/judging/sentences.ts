// How the pieces of a cause are put together.
import { type Language, shortened, type Translated } from '../../../core/i18n/language.js';
import { visible } from './shown.js';

const maxQuoted = 120;
const quotes: Translated = { en: '“”', ru: '«»' };
const lineWords: Translated = { en: 'Line', ru: 'Строка' };

/** On one line, with its line ends marked. */
export function quoted(text: string, language: Language): string {
  const line = visible(text.trim()).replaceAll('\n', ' ⏎ ');
  const [opening, closing] = quotes[language];
  return `${opening}${shortened(line, maxQuoted)}${closing}`;
}

export const joined = (...sentences: (string | number | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** `text` starts with a small letter, as it does after "Line 5:". */
export function atLine(line: number | undefined, text: string, language: Language): string {
  if (line) return `${lineWords[language]} ${line}: ${text}`;
  return text.replace(/./, (first) => first.toUpperCase());
}
