// What a program's stderr and exit status say about how it stopped.
import { anyOf } from './any-of.js';
import type { CrashKind } from './crash-words.js';

export interface Crash {
  kind: CrashKind;
  /** The line of the trace that names the error. */
  headline: string;
  /** Whether that is only a signal or a status, which the kind says in full. */
  isBare: boolean;
  /** What the kind's pattern has caught. */
  name: string;
  line: number | undefined;
}

/** The first that matches the headline. Numbers are statuses from a shell, Windows and Pascal. */
const kinds: [CrashKind, RegExp][] = [
  [
    'recursion',
    /RecursionError|StackOverflow|stack overflow|error 202\b|status (?:-1073741571|3221225725)$/i,
  ],
  ['memory', /MemoryError|bad_alloc|bad_array_new|length_error|OutOfMemory|error 203\b/],
  [
    'noProgram',
    /can't open file|load main class|: not found$|command not found$|not recognized as|status (?:127|9009)$/,
  ],
  ['syntax', /SyntaxError|IndentationError|TabError/],
  ['file', /FileNotFound|NoSuchFile|error 2\b|EInOutError: File not found/],
  ['zero', /ZeroDivision|by zero|SIGFPE|error 200\b|status (?:136|-1073741676|3221225620)$/],
  ['narrowParse', /out_of_range: (stoi)\b/],
  ['tooLarge', /out_of_range: sto|For input string: "\d+"|OverflowError|error 215\b|EIntOverflow/],
  ['empty', /IndexError: pop from (?:an )?empty|(?:arg|argument) is (?:an )?empty/],
  ['index', /IndexError|IndexOutOfBounds|out_of_range/],
  ['range', /error 201\b|ERangeError/],
  ['endOfInput', /EOFError|NoSuchElementException: No line/],
  ['unpacking', /values to unpack/],
  [
    'notNumber',
    anyOf(
      /invalid literal|string to float|NumberFormat|InputMismatch|invalid_argument: sto/,
      /error 106\b|Invalid input$|invalid integer$/,
    ),
  ],
  ['missingItem', /KeyError|not in (?:list|deque)|substring not found|NoSuchElement|StopIteration/],
  ['unsetLocal', /UnboundLocalError/],
  ['name', /NameError: name '(.+?)'/],
  ['module', /ModuleNotFoundError|ImportError|AttributeError: module/],
  ['none', /Error: .*\bNoneType\b/],
  ['uncalled', /Error: .*'(?:builtin_function_or_method|function|method)'/],
  ['lazy', /'(map|filter|zip)' (?:object is not subscriptable|has no len|object has no attr)/],
  [
    'frozenText',
    /'str' object (?:does(?:n't| not) support item|has no attribute '(?:pop|remove|append)')/,
  ],
  ['listAsNumber', /int\(\) argument must be.*not 'list'/],
  ['notFunction', /object is not callable/],
  ['fraction', /TypeError: .*(?:'float' object cannot be interpreted|not '?float)/],
  [
    'text',
    anyOf(
      /TypeError: .*(?:'(?:int|float)' and 'str'|'str' and '(?:int|float|str)'|str \(not "int")/,
      /TypeError: .*(?:during string formatting|'str' object cannot be interpreted)/,
      /TypeError: .*(?:non-int of type 'str'|not '?str'?$)/,
    ),
  ],
  ['attribute', /AttributeError: .* has no attribute '(.+?)'/],
  ['type', /TypeError/],
  ['assertion', /Assertion/],
  ['null', /NullPointer/],
  ['address', /SIGSEGV|SIGBUS|error 216\b|EAccessViolation|status (?:139|-1073741819|3221225477)$/],
  ['thrown', /^std::/],
  ['abort', /SIGABRT|status 134$/],
  ['status', /^exit status/],
];

const headlines = [
  /^Exception in thread ".*?" (.+)/m,
  /^((?:Runtime error \d+|E[A-Z]\w+: .*))/m,
  /^terminate called after throwing an instance of '(.+)/m,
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
  const error = stderr.replaceAll('\r', '').replace(/'\n {2}what\(\): {2}/, ': ');
  const found = headlines.map((pattern) => pattern.exec(error)?.[1]).find(Boolean) ?? '';
  const headline = found.replace(/^([\w:]+)'$/, '$1');
  let [matched = 'other', pattern] = kinds.find(([, pattern]) => pattern.test(headline)) ?? [];
  // One that a running program raises, as from eval, is not in the program's own text.
  if (matched === 'syntax' && /^ {2}File ".*, in /m.test(error)) matched = 'other';
  const isDeep = matched === 'recursion' || /repeated \d{3,} more times/.test(error);
  const kind = isOutOfMemory ? (isDeep ? 'recursion' : 'memory') : matched;
  const isBare = /^(?:SIG|exit status)/.test(headline) && kind !== 'status' && kind !== 'other';
  return { kind, headline, isBare, name: pattern?.exec(headline)?.[1] ?? '', line: lineIn(error) };
}

/** For a run that ended badly with this stderr. */
export function crashVerdict(stderr: string): 'memory' | 'disk' | 'crashed' {
  const { kind, headline } = crashIn(stderr, false);
  // Python and Java make an error of the signal that ends other programs at the cap.
  if (headline.includes('File too large')) return 'disk';
  return kind === 'memory' ? kind : 'crashed';
}
