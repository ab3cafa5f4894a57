// `long` and `size_t` have 32 bits in wasm, and 64 under g++ on Linux, so they are replaced.
import { type Rule, rewritten } from './rewriting.js';

const widerNames: Record<string, string> = {
  size_t: 'uint64_t',
  ssize_t: 'int64_t',
  ptrdiff_t: 'int64_t',
  intptr_t: 'int64_t',
  uintptr_t: 'uint64_t',
  ldiv_t: 'lldiv_t',
  ulong: 'uint64_t',
  int_fast32_t: 'int64_t',
  uint_fast32_t: 'uint64_t',
  SIZE_MAX: 'UINT64_MAX',
  LONG_MIN: 'LLONG_MIN',
  LONG_MAX: 'LLONG_MAX',
  ULONG_MAX: 'ULLONG_MAX',
  ldiv: 'lldiv',
  labs: 'llabs',
  lround: 'llround',
  lroundl: 'llroundl',
  lrint: 'llrint',
  to_ulong: 'to_ullong',
};

/** Words that may stand between `long` and the `long` or `double` that belongs to it. */
const between = String.raw`(?:[ \t]+(?:const|int|signed|unsigned))*[ \t]+`;

/** Whether this `long` is in `print(long x) {` beside a `print(long long x)`, as debugging code has. */
function isTwinOverload({ input = '', index = 0 }: RegExpMatchArray): boolean {
  const [opening] =
    /\w+ ?\((?:const |unsigned )*$/.exec(input.slice(Math.max(index - 80, 0), index)) ?? [];
  return (
    !!opening &&
    /^long[ &]*\w*\) ?\{/.test(input.slice(index)) &&
    input.includes(`${opening}long long`)
  );
}

const wideningRules: Rule[] = [
  [
    new RegExp(`(?<!\\b(?:long|double)${between})\\blong\\b(?!${between}(?:long|double)\\b)`, 'g'),
    (found) => (isTwinOverload(found) ? 'long' : 'long long'),
  ],
  [
    // `template <size_t N>` has to match the library's.
    new RegExp(`(?<!template\\s*<[^<>]*)\\b(?:${Object.keys(widerNames).join('|')})\\b`, 'g'),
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

/** A pair of brackets, with others inside it to this depth. */
function brackets(depth = 8): string {
  return depth === 0 ? String.raw`\([^()]*\)` : String.raw`\((?:[^()]|${brackets(depth - 1)})*\)`;
}

const finding = String.raw`(?:r?find|find_(?:first|last)_(?:not_)?of)\s*${brackets()}`;
const measuring = String.raw`(?:size|length|count|capacity)\s*${brackets()}`;
/** An operator of gnu.hpp, which spares finding where its operand begins. */
const madeWide = '->*circlework::wide';

/** The library's own sizes, or `size() - 1` of nothing would be 2^32 − 1 in a `long long`. */
const sizeRules: Rule[] = [
  [/(?:\btypename +)?\b[\w:]+(?:<(?:[^<>;(){}\n]|<[^<>;\n]*>)*>)?::size_type\b/g, () => 'uint64_t'],
  // A cast binds tighter than that operator.
  [
    new RegExp(String.raw`(?<=\)[ \t]*)(?:\w+(?:\[[^\]]*\])*\.${finding}|[\w:]+::npos\b)`, 'g'),
    (_, whole) => `(${whole})`,
  ],
  [/(?<=::|\.)npos\b/g, () => `npos${madeWide}`],
  [
    new RegExp(
      String.raw`\)(?<=(?:(?:\.|->)\s*|define +\w+ +)(?:${finding}|${measuring}))(?!\s*(?:\.|->)|[ \t]*(?:[[(]|\+\+|--))`,
      'g',
    ),
    () => `)${madeWide}`,
  ],
  // Only before a sign, since `size(n)` may declare something.
  [
    new RegExp(String.raw`\)(?<=\b(?:size|strlen)\s*${brackets()})(?= *[-+*](?![>+-]))`, 'g'),
    () => `)${madeWide}`,
  ],
];

export function widened(code: string): string {
  // After `#define long long long` the first rule would make four.
  const rules = wideningRules.slice(/#\s*define\s+long\b/.test(code) ? 1 : 0);
  return [...rules, ...sizeRules].reduce(rewritten, code);
}
