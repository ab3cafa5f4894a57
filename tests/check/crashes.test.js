import { expect, test } from 'vitest';
import { crashIn } from '../../web/packs/check/judging/crashes.ts';
import { bothEnds } from '../../web/packs/check/judging/runner.ts';

const python = (last) =>
  'exit status 1\nTraceback (most recent call last):\n  File "/a/solution.py", ' +
  'line 9, in <module>\n    raise IndexError\n  File "/a/solution.py", line 4, in f\n' +
  `  File "/usr/lib/python3.11/random.py", line 373, in choice\n${last}\n`;
const java = (first) =>
  `exit status 1\nException in thread "main" ${first}\n` +
  '\tat java.base/java.util.Scanner.nextInt(Scanner.java:2264)\n' +
  '\tat Main.read(Main.java:7)\n\tat Main.main(Main.java:3)\n';

const thrown = (type, what) =>
  `SIGABRT\nterminate called after throwing an instance of 'std::${type}'\n  what():  ${what}\n`;

test.each([
  [python('ZeroDivisionError: integer modulo by zero'), 'zero', 4],
  [python("ValueError: invalid literal for int() with base 10: '5 1 4'"), 'notNumber', 4],
  [python('KeyError: 1\n\nDuring handling…\nEOFError: EOF when reading a line'), 'endOfInput', 4],
  [python('RecursionError: maximum recursion depth exceeded'), 'recursion', 4],
  [python('ValueError: math domain error'), 'other', 4],
  [python('Stuck: no way on'), 'other', 4],
  [java('java.util.InputMismatchException: For input string: "99999999999"'), 'tooLarge', 7],
  [java('java.lang.StackOverflowError'), 'recursion', 7],
  [java('java.lang.NullPointerException').replaceAll('\n', '\r\n'), 'null', 7],
  ['exit status 200\nRuntime error 200 at $01\n  $01  main,  line 5 of solution.pas', 'zero', 5],
  ["SIGABRT\nterminate called after throwing an instance of 'std::out_of_range'", 'index'],
  ["exit status 2\npython3: can't open file 'solutoin.py': [Errno 2]", 'noProgram'],
  [thrown('out_of_range', 'stoi'), 'narrowParse'],
  [thrown('out_of_range', 'stoll: out of range'), 'tooLarge'],
  [thrown('invalid_argument', 'stoi'), 'notNumber'],
  [thrown('out_of_range', 'basic_string::substr'), 'index'],
  [thrown('runtime_error', 'mine'), 'thrown'],
  [python('SyntaxError: invalid syntax'), 'other', 4],
  [python("TypeError: 'map' object is not subscriptable"), 'lazy', 4],
  [python("TypeError: unsupported operand type(s) for +: 'NoneType' and 'int'"), 'none', 4],
  [python('TypeError: list indices must be integers or slices, not float'), 'fraction', 4],
  [python('TypeError: can only concatenate str (not "int") to str'), 'text', 4],
  [python("TypeError: 'str' object doesn't support item deletion"), 'frozenText', 4],
  [python("TypeError: f() missing 1 required positional argument: 'k'"), 'type', 4],
  [python('ValueError: substring not found'), 'missingItem', 4],
  ['SIGSEGV\n', 'address'],
  ['exit status 136\n', 'zero'],
  ['exit status -1073741571\r\n', 'recursion'],
  ['exit status 3\nmy note\n', 'status'],
])('%j', (error, kind, line = undefined) => {
  expect(crashIn(error, false)).toMatchObject({ kind, line });
});

test('a long trace keeps its start and its end', () => {
  const kept = Buffer.from(bothEnds(Buffer.from(`first${'-'.repeat(9000)}last`))).toString();
  expect(kept).toMatch(/^first-+\n…\n-+last$/);
  expect(kept.length).toBeLessThanOrEqual(4000);
});
