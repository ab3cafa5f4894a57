// What a program's stderr and exit status say about how it stopped.
import type { CrashKind } from './crash-words.js';

export interface Crash {
  kind: CrashKind;
  /** The line of the trace that names the error. */
  headline: string;
  line: number | undefined;
}

/** The first that matches the headline. Numbers are statuses from a shell, Windows and Pascal. */
const kinds: [CrashKind, RegExp][] = [
  [
    'recursion',
    /RecursionError|StackOverflow|stack overflow|error 202\b|status (-1073741571|3221225725)$/,
  ],
  ['memory', /MemoryError|bad_alloc|bad_array_new|length_error|OutOfMemory|error 203\b/],
  ['noProgram', /can't open file|load main class|not found$|not recognized as|status (127|9009)$/],
  ['syntax', /SyntaxError|IndentationError|TabError/],
  ['file', /FileNotFound|NoSuchFile|error 2\b|EInOutError: File not/],
  ['zero', /ZeroDivision|by zero|SIGFPE|error 200\b|status (136|-1073741676|3221225620)$/],
  ['index', /IndexError|IndexOutOfBounds|out_of_range|error 201\b|ERangeError/],
  ['endOfInput', /EOFError|NoSuchElementException: No line/],
  ['unpacking', /values to unpack/],
  ['tooLarge', /For input string: "\d+"|OverflowError|error 215\b/],
  ['notNumber', /invalid literal|NumberFormat|InputMismatch|invalid_argument|error 106\b/],
  ['missingItem', /KeyError|not in (list|deque)|substring not found|NoSuchElement|StopIteration/],
  ['name', /NameError|UnboundLocalError|AttributeError|ModuleNotFoundError|ImportError/],
  ['type', /TypeError/],
  ['assertion', /Assertion/],
  ['null', /NullPointer/],
  ['address', /SIGSEGV|SIGBUS|error 216\b|EAccessViolation|status (139|-1073741819|3221225477)$/],
  ['abort', /SIGABRT|status 134$/],
  ['status', /^exit status/],
];

const headlines = [
  /^Exception in thread ".*?" (.+)/m,
  /^((?:Runtime error \d+|E[A-Z]\w+: .*))/m,
  /^terminate called after throwing an instance of '(.+)'/m,
  // Python's comes last, after any that it was handling.
  /[\s\S]*^ {2}File ".*\n(?: .*\n)*(\S.*)/m,
  /^(\w+Error\b.*)/m,
  /^(.*(?:can't open file|not found$|not recognized as|Assertion).*)/m,
  /(.*)/,
];

/** The innermost line of the pupil's own file in a trace from Python, Java or Pascal. */
export function lineIn(error: string): number | undefined {
  const python = [...error.matchAll(/File "(.*)", line (\d+)/g)].findLast(
    ([, file = '']) => !/^<|[\\/]lib[\\/]/i.test(file),
  );
  const other = /^\s*at (?!java\b|jdk\b|sun\b).*\.java:(\d+)\)|line (\d+) of .*\.pas/m.exec(error);
  const line = python?.[2] ?? other?.[1] ?? other?.[2];
  return line ? Number(line) : undefined;
}

export function crashIn(stderr: string, isOutOfMemory: boolean): Crash {
  const error = stderr.replaceAll('\r', '');
  const headline = headlines.map((pattern) => pattern.exec(error)?.[1]).find(Boolean) ?? '';
  const matched = kinds.find(([, pattern]) => pattern.test(headline))?.[0] ?? 'other';
  const isDeep = matched === 'recursion' || /repeated \d{3,} more times/.test(error);
  const kind = isOutOfMemory ? (isDeep ? 'recursion' : 'memory') : matched;
  return { kind, headline, line: lineIn(error) };
}

/** For a run that ended badly with this stderr. */
export function crashVerdict(stderr: string): 'memory' | 'disk' | 'crashed' {
  const { kind, headline } = crashIn(stderr, false);
  // Python and Java make an error of the signal that ends other programs at the cap.
  if (headline.includes('File too large')) return 'disk';
  return kind === 'memory' ? kind : 'crashed';
}
