import { bareCode } from './rewriting.js';

const rareHeaders: Record<string, RegExp> = {
  any: /\bany_cast\b/,
  atomic: /\batomic/,
  chrono: /\bchrono_literals\b/,
  complex: /\bcomplex\s*</,
  cwctype: /\b(?:isw|tow)(?:alpha|digit|lower|upper)\b/,
  format: /\bformat\s*\(/,
  future: /\basync\b/,
  mutex: /\bmutex\b/,
  ranges: /\b(?:views|ranges)::/,
  regex: /\bw?regex/,
  thread: /\b(?:j|this_)?thread\b/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/**
 * Lines that include what the program uses of g++'s <bits/stdc++.h> and ours leaves out.
 * They come before the program, whose macros would break them.
 */
export function rareIncludes(code: string): string {
  const bare = bareCode(code);
  return Object.entries(rareHeaders)
    .map(([header, use]) =>
      use.test(bare) || bare.includes(`<${header}>`) ? `#include <${header}>\n` : '',
    )
    .join('');
}
