// A compiler's first error in one plain sentence. The later ones are often only its echoes.

import { filledIn } from '../../../core/i18n/failure.js';
import { inEachLanguage, type Translated } from '../../../core/i18n/language.js';
import { anyOf } from '../judging/any-of.js';
import type { Finding } from '../judging/runner.js';
import { atLine, joined } from '../judging/sentences.js';
import { visible } from '../judging/shown.js';
import { compileWords, type Slip } from './compile-words.js';
import { type Diagnostic, errorsIn } from './diagnostics.js';

/** Where the names that beginners use are declared. C's own need no std::. */
const standardNames = {
  iostream: 'cin cout cerr endl ios ios_base',
  string: 'string getline to_string stoi stoll',
  vector: 'vector',
  algorithm: 'min max swap sort reverse __gcd',
  queue: 'queue',
  deque: 'deque',
  fstream: 'ifstream ofstream',
  iomanip: 'setprecision',
};
const cNames = {
  cstdio: 'printf scanf freopen',
  cmath: 'sqrt pow ceil floor fmod',
  cstring: 'strlen memset',
};

const headerOf = (name: string, table: Record<string, string>): string | undefined =>
  Object.keys(table).find((header) => table[header]?.split(' ').includes(name));

const undeclared = anyOf(
  /^(?:use of undeclared identifier|unknown type name|no template named) '(.+?)'/,
  /^'(.+?)' (?:was not declared|does not name a type|has not been declared|is not a member of 'std')/,
  /^no member named '(.+?)' in namespace 'std'/,
  /^Identifier not found "(.+)"/,
);

/** The first that fits the message, and the program's line if there is a second pattern. */
const slips: [Slip, message: RegExp, line?: RegExp][] = [
  ['readingArrows', /^(?:no match for 'operator<<'|invalid operands)/, /\bcin\b[^;]*<</],
  ['printingArrows', /^(?:no match for 'operator>>'|invalid operands)/, /\bcout\b[^;]*>>/],
  ['readsEndl', /overloaded function/, /\bcin\b[^;]*endl/],
  ['mainType', /main' must return 'int'/],
  ['noMain', /^undefined (?:symbol: |reference to ')(?:Win)?main\b/i],
  ['unclosed', /^expected '}'(?: at end of input)?$/],
  ['bareCondition', /^expected '\(' (?:before|after)/, /\b(?:if|while)\s+[^\s(]/],
  ['strayElse', /^(?:expected expression|'else' without)/, /^[\s}]*else\b/],
  ['semicolonBeforeElse', /^Syntax error, ";" expected but "ELSE"/],
  ['unmatchedBegin', /^Syntax error, .* expected but "(?:\.|end of file)"|^Syntax error, "\." exp/],
  [
    'missing',
    /^expected (?:',' or )?'([;)\]])'|^Syntax error, "([;)\]])" expected but "(?:identifier|[A-Z])/,
  ],
  [
    'twice',
    /^(?:redeclaration of|redefinition of|conflicting declaration) '(?:[^']* )?(\w+)'|^Duplicate identifier "(.+)"/,
  ],
  ['noHeader', /^'?((?:stdafx|pch|conio|windows)\.h)\b/],
  [
    'strangeSign',
    /^(?:unexpected character <U|character <U|extended character|stray '\\|illegal character)/,
  ],
  [
    'mixedTypes',
    /^no matching function for call to '(min|max)(?:'|\([^,]*,[^,]*\)')/,
    /\b(?:min|max)\s*\([^,]*,[^,]*$/,
  ],
  [
    'realRemainder',
    /^invalid operands.*(?:double|float)|^Operator is not overloaded.*(?:Real|Double|Extended)/,
    /%|\bmod\b/i,
  ],
  ['realIndex', /^array subscript is not an integer|\[(?:long )?(?:double|float)\]' for array sub/],
  ['doubleQuotes', /comparison between pointer and integer/, /[=!]=\s*"."/],
  ['notVariable', /^(?:lvalue required as left|expression is not assignable)/, /\b(?:if|while)\b/],
  ['variableArray', /^variable-sized object may not be initialized/],
  ['assignment', /^Illegal expression/, /(?:^|;|\b(?:begin|then|else|do)\b)\s*[\w[\]]+\s*=/i],
  [
    'realToInteger',
    /^Incompatible types: got "(?:Double|Extended|Real|Single)" expected "\w*(?:Int|Word)/,
    /:=.*\//,
  ],
  [
    'bareComparisons',
    /^(?:Incompatible types: got "Boolean"|Operator is not overloaded)/,
    /[<=>][^()]*\b(?:and|or)\b[^()]*[<=>]/i,
  ],
  ['loopVariable', /^Illegal assignment to for-loop variable/],
];

interface Explained {
  slip: Slip;
  name?: string;
  header?: string;
}

function explainName(name: string, source: string, isPascal: boolean): Explained {
  if (/[а-яё]/i.test(name)) return { slip: 'cyrillic', name };
  if (isPascal)
    return { slip: /^(?:min|max|ceil|floor|power)$/i.test(name) ? 'math' : 'unknown', name };
  if (/(?:scanf|printf|gets|open)_s$/.test(name)) return { slip: 'microsoft', name };
  const ofStd = headerOf(name, standardNames);
  const seesStd = new RegExp(`using\\s+namespace\\s+std\\s*;|std::${name}\\b`).test(source);
  const isBare = new RegExp(`(?<!::)\\b${name}\\b`).test(source.replace(/^\s*#.*/gm, ''));
  if (ofStd && (!seesStd || (isBare && !/using\s+namespace/.test(source))))
    return { slip: 'namespace', name };
  const header = ofStd ?? headerOf(name, cNames);
  const lacksIt = header && !source.includes(`<${header}>`) && !source.includes('<bits/');
  return lacksIt ? { slip: 'header', name, header } : { slip: 'unknown', name };
}

function explain({ line, message }: Diagnostic, source: string): Explained | undefined {
  const caught = (found: RegExpExecArray | null): string => found?.slice(1).find(Boolean) ?? '';
  const name = caught(undeclared.exec(message));
  if (name) return explainName(name, source, message.startsWith('Identifier'));
  const text = source.split('\n')[line - 1] ?? '';
  const [slip, pattern] =
    slips.find(([, pattern, onLine]) => pattern.test(message) && onLine?.test(text) !== false) ??
    [];
  if (slip === 'mainType' && /^\s*#\s*define\s+int\b/m.test(source)) return { slip: 'longMain' };
  return slip && pattern && { slip, name: caught(pattern.exec(message)) };
}

export function describeCompileError(errors: string, source: string): Translated<Finding> {
  const [first] = errorsIn(errors);
  const explained = first && explain(first, source);
  // g++ names no line for the type of main.
  const isOfMain = explained?.slip === 'longMain' || explained?.slip === 'mainType';
  const lineOfMain = source.split('\n').findIndex((text) => /\bmain\s*\(/.test(text)) + 1;
  const line = (isOfMain ? lineOfMain : first?.line) || undefined;
  return inEachLanguage((language) => {
    const { endings, slips } = compileWords[language];
    const { slip, ...details } = explained ?? {};
    const why = slip ? filledIn(slips[slip], details) : visible(first?.message ?? '');
    return {
      id: 'compile-error',
      text: joined(endings.crashed, why && atLine(line, why, language)),
      line,
    };
  });
}
