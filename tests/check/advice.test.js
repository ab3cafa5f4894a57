// A piece of advice is given to the program that needs it, and not to its neighbour.
import { expect, test } from 'vitest';
import { adviceOn } from '../../web/packs/check/judging/advice.ts';

const notCallable = `Traceback:\n  File "solution.py", line 2, in <module>\nTypeError: 'int' object is not callable`;

test.each([
  [
    'crash',
    'cinema',
    'python',
    'min = 5\nprint(min(min, 2))',
    'least = 5\nprint(min(least(2), 2))',
    'The variable min hides',
  ],
  ['never-reduced', 'wheel', 'cpp', 's + k + 1 % n', 's + k + 1', 'in brackets'],
  [
    'same-output',
    'sweets',
    'cpp',
    'string s; if (s[i] == 1) c++;',
    "string s; a[i] = s[i] - '0'; if (a[i] == 1) c++;",
    'not the number 1',
  ],
  [
    'same-output',
    'sweets',
    'python',
    'n, k = map(int, input().split())\ns = list(input())\nwhile 1 in s: pass',
    'n, k = map(int, input().split())\ns = list(map(int, input()))\nwhile 1 in s: pass',
    'not the number 1',
  ],
])('%s, in %s and %s', (id, problem, writtenIn, needsIt, neighbour, says) => {
  const adviceFor = (code) =>
    adviceOn(
      id,
      { error: notCallable, output: '0' },
      { problem, source: { code, writtenIn } },
      'en',
    );
  expect(adviceFor(needsIt)).toContain(says);
  expect(adviceFor(neighbour)).toBeUndefined();
});
