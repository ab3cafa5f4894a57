import { filledIn } from '../../../core/i18n/failure.js';
import { inEachLanguage, type Language } from '../../../core/i18n/language.js';
import { crashWords } from './crash-words.js';
import { crashIn } from './crashes.js';
import type { Run } from './judge.js';
import { otherDialectIn } from './other-dialect.js';
import type { Ending, Finding, NotCompiled, Source } from './runner.js';
import { atLine, joined, quoted } from './sentences.js';
import { shownTrace } from './shown.js';

/** `knownLine` is for a dialect whose errors name none. */
export function describeCrash(
  error: string,
  isOutOfMemory: boolean,
  language: Language,
  knownLine?: number,
): Finding {
  const { kind, headline, name, isBare, line = knownLine } = crashIn(error, isOutOfMemory);
  const text = joined(
    atLine(line, filledIn(crashWords[language].kinds[kind], { name }), language),
    headline && !isBare && `${quoted(headline, language)}.`,
  );
  return { id: kind === 'recursion' ? kind : 'crash', text, line };
}

const syntaxSlips = [
  ['colon', /expected ':'/],
  ['unclosed', /was never closed|unexpected EOF/],
  ['unmatched', /unmatched|does not match opening/],
  ['quote', /unterminated|EOL while/],
  ['comparison', /Maybe you meant '=='/],
  ['print', /Missing parentheses in call to 'print'/],
  ['noIndent', /expected an indented block/],
  ['indent', /IndentationError|TabError/],
  ['character', /invalid (?:non-printable )?character/],
  ['outside', /outside (?:function|loop)|not properly in loop/],
] as const;

/** Python refuses a whole program before it runs any of it, as a compiler does. */
export function syntaxRefusal(
  { verdict, error }: Ending | Run,
  source?: Source,
): NotCompiled | undefined {
  const { kind, headline, line } = crashIn(error, false);
  if (verdict !== 'crashed' || kind !== 'syntax') return undefined;
  const foreign = otherDialectIn(source?.code ?? error, 'python');
  if (foreign) return foreign;
  const isUnreadable = headline.includes('U+FFFD');
  const slip = syntaxSlips.find(([, pattern]) => pattern.test(headline))?.[0];
  const finding = inEachLanguage((language) => {
    const { syntaxAt, slips } = crashWords[language];
    const text = joined(syntaxAt(line), slip && slips[slip]);
    return { id: 'syntax-error', text, line };
  });
  return {
    errors: shownTrace(error.replace(/^exit status.*\n/, '').replace(/File ".*[\\/]/, 'File "')),
    findings: isUnreadable ? [] : [finding],
    doubt: isUnreadable ? { reason: 'encoding' } : undefined,
  };
}
