// Which of the library's names a program sees. Reading even <iostream> takes Clang seconds in a
import { anyOf } from '../../judging/any-of.js';

// browser, so a program with any C++ header gets all the common ones, precompiled: the prelude.
// Its text is never changed. What it asked for decides only the lines that go before it.

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

const cHeader = anyOf(
  /^c(?:assert|ctype|errno|fenv|float|inttypes|limits|locale|math|signal|std\w+)$/,
  /^c(?:string|time|wchar|wctype)$/,
  /^(?!bits\/|ext\/).*\.\w+$/,
);

/** In the prelude, and known well enough to say which of `namesByHeader` each brings under g++. */
export const commonHeaders = wordsOf(`
  algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque
  fstream functional iomanip iostream iterator limits limits.h list map math.h numeric queue set
  sstream stack stdint.h stdio.h stdlib.h string string.h time.h tuple unordered_map unordered_set
  utility vector`);

/**
 * Names that g++ 12 has only after one of these headers, be it as a member. They are those that
 * pupils take for their own variables, or use without the header.
 */
export const namesByHeader = Object.entries({
  'algorithm functional': `sort stable_sort reverse rotate unique merge remove_if search transform
    partition count_if find_if min_element max_element next_permutation binary_search __gcd`,
  'algorithm functional map set unordered_map unordered_set bitset': 'count',
  'vector queue functional': 'vector',
  map: 'map multimap',
  'set bitset': 'set',
  queue: 'queue priority_queue',
  stack: 'stack',
  'deque queue stack': 'deque',
  list: 'list',
  bitset: 'bitset',
  numeric: 'accumulate iota gcd lcm reduce',
  iomanip: 'setw setprecision setfill',
  'cmath math.h': `y0 y1 yn j0 j1 jn gamma remainder exp log log2 pow sqrt ceil floor round fabs
    sin cos tan`,
  'cstring string.h': 'index memset strlen',
  'climits limits.h': 'INT_MIN INT_MAX LLONG_MIN LLONG_MAX',
}).map(([headers, names]) => ({ headers: wordsOf(headers), names: wordsOf(names) }));

/** The members of a list have the names of algorithms. */
const listMembers = wordsOf('sort reverse unique merge remove_if');

/** In g++'s <bits/stdc++.h> and not in the prelude, with what shows that a program may use it. */
const rareHeaders: Record<string, RegExp> = {
  any: /\bany_cast\b/,
  atomic: /\batomic/,
  chrono: /\bchrono_literals\b/,
  complex: /\bcomplex\s*</,
  cwctype: /\b(?:isw|tow)(?:alpha|digit|lower|upper)\b/,
  format: /\bformat\s*\(\s*"/,
  future: /\basync\s*\(/,
  mutex: /\bmutex\b/,
  ranges: /\b(?:views|ranges)::/,
  regex: /\bw?regex/,
  thread: /\b(?:j|this_)?thread\b/,
  'unistd.h': /\b(?:read|write)\s*\(\s*(?:[012]|STD\w+)\s*,|\bu?sleep\s*\(/,
  valarray: /\bvalarray\b/,
  variant: /\bvariant\b/,
};

/** What a program may test to learn where it is. */
const platformMacros = wordsOf('linux __linux __linux__ __gnu_linux__ __x86_64__ __amd64__');

/** A hidden name gets this ending, so the program's uses of it no longer meet the library's. */
export const hiddenSuffix = '_of_program';

export function hidden(name: string): string {
  const isMacro = name === name.toUpperCase();
  return isMacro ? `#undef ${name}` : `#undef ${name}\n#define ${name} ${name}${hiddenSuffix}`;
}

export class Headers {
  private readonly code: string;
  private readonly asked: string[];

  constructor(source: string) {
    this.code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ' ');
    const includes = this.code.matchAll(/^\s*#\s*include\s*[<"]([^>"\n]+)/gm);
    this.asked = Array.from(includes, ([, name = '']) => name);
  }

  get areAllOfC(): boolean {
    return this.asked.every((name) => cHeader.test(name));
  }

  hasAny(...names: string[]): boolean {
    return names.some((name) => this.asked.includes(name));
  }

  /** The lines that go before the program. */
  opening(hasPrelude: boolean): string[] {
    const macros = platformMacros.map((name) => `#define ${name} 1`);
    if (!hasPrelude) return macros;
    // Before the program, whose macros would break them.
    const includes = this.rare.map((name) => `#include <${name}>`);
    return [...includes, ...macros, ...this.unasked.map(hidden)];
  }

  private get rare(): string[] {
    const hasAll = this.hasAny('bits/stdc++.h', 'bits/extc++.h');
    return Object.entries(rareHeaders)
      .filter(([name, use]) => this.hasAny(name) || (hasAll && use.test(this.code)))
      .map(([name]) => name);
  }

  private get unasked(): string[] {
    if (!this.asked.every((name) => commonHeaders.includes(name))) return [];
    return namesByHeader
      .flatMap(({ headers, names }) => (this.hasAny(...headers) ? [] : names))
      .filter((name) => !(this.hasAny('list') && listMembers.includes(name)));
  }
}
