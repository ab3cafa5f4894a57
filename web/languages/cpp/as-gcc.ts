// A program rewritten so that it means to Clang in wasm what it means to g++ on 64-bit Linux.
// Every line keeps its number.

/** Comments, strings and characters, which stay as they are. A quote in a number begins none. */
const notCode =
  /\/\/.*|\/\*[\s\S]*?\*\/|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<!\b\d[\w']*)'(?:\\.|[^'\\\n])*'/g;

/** The program with spaces in place of its comments and quoted text. */
export function bareCode(code: string): string {
  return code.replace(notCode, (text) => text.replace(/./g, (letter) => ' '.repeat(letter.length)));
}

type Rule = [pattern: RegExp, replacement: (found: RegExpMatchArray) => string];

function rewritten(code: string, [pattern, replacement]: Rule): string {
  return [...bareCode(code).matchAll(pattern)].reduceRight((text, found) => {
    const end = found.index + found[0].length;
    return text.slice(0, found.index) + replacement(found) + text.slice(end);
  }, code);
}

const widerNames: Record<string, string> = {
  size_t: 'uint64_t',
  ssize_t: 'int64_t',
  ptrdiff_t: 'int64_t',
  ulong: 'uint64_t',
  int_fast32_t: 'int64_t',
  uint_fast32_t: 'uint64_t',
  SIZE_MAX: 'UINT64_MAX',
  LONG_MIN: 'LLONG_MIN',
  LONG_MAX: 'LLONG_MAX',
  ULONG_MAX: 'ULLONG_MAX',
  labs: 'llabs',
  lround: 'llround',
  lroundl: 'llroundl',
  lrint: 'llrint',
  to_ulong: 'to_ullong',
};

/** Words that may stand between `long` and the `long` or `double` that belongs to it. */
const between = String.raw`(?:\s+(?:const|int|signed|unsigned))*\s+`;

/** `long` and `size_t` have 32 bits in wasm. */
const wideningRules: Rule[] = [
  [
    new RegExp(`(?<!\\b(?:long|double)${between})\\blong\\b(?!${between}(?:long|double)\\b)`, 'g'),
    () => 'long long',
  ],
  [
    new RegExp(`\\b(?:${Object.keys(widerNames).join('|')})\\b`, 'g'),
    ([name]) => widerNames[name] ?? name,
  ],
  [
    /\b(?:(?:a|s|str)tou?l|__builtin_(?:clz|ctz|ffs|parity|popcount)l)(?=\s*\()/g,
    ([name]) => `${name}l`,
  ],
  // 1L and 1ul, but not 1.0L or 1e9L.
  [
    /(?<![\w.']|\d[eE][-+])(0x[\da-f']+|0b[01']+|\d[\d']*)(u?)l(u?)\b/gi,
    ([, ...parts]) => `${parts.join('')}LL`,
  ],
];

export function widened(code: string): string {
  return wideningRules.reduce(rewritten, code);
}

/** What Clang refuses with this message and g++ takes, and how the line is mended. */
const mendings: [message: RegExp, ...Rule][] = [
  [/type specifier is required/, /\bmain(?=\s*\()/g, () => 'signed main'],
  [
    /variable-sized object may not be initialized/,
    /(\w+)\s*((?:\[[^\]]+\]\s*)+)=?\s*\{+\s*(?:0|false)?\s*,?\s*\}+/g,
    ([, name, lengths = '']) =>
      `${name}${lengths}, *${name}_zeroed = circlework::zeroed(&${name}${lengths.replace(/\[.*?\]/g, '[0]')}, sizeof ${name})`,
  ],
];

export function mended(code: string, errors: { line: number; message: string }[]): string {
  const lines = code.split('\n');
  for (const { line, message } of errors) {
    const [, ...rule] = mendings.find(([pattern]) => pattern.test(message)) ?? [];
    if (rule.length === 2) lines[line - 1] = rewritten(lines[line - 1] ?? '', rule);
  }
  return lines.join('\n');
}

const rareHeaders: Record<string, RegExp> = {
  any: /\bany_cast\b/,
  atomic: /\batomic\b/,
  complex: /\bcomplex\s*</,
  cwctype: /\b(?:isw|tow)(?:alpha|digit|lower|upper)\b/,
  format: /\bformat\s*\(/,
  future: /\basync\b/,
  mutex: /\bmutex\b/,
  ranges: /\b(?:views|ranges)::/,
  regex: /\bregex\b/,
  thread: /\b(?:j|this_)?thread\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/** Lines that include what the program uses of g++'s <bits/stdc++.h> and ours leaves out. */
export function rareIncludes(code: string): string {
  const bare = bareCode(code);
  return Object.entries(rareHeaders)
    .map(([header, use]) => (use.test(bare) ? `#include <${header}>\n` : ''))
    .join('');
}
