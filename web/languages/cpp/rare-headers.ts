import { bareCode } from './rewriting.js';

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
