// The cause that each kind of wrong program is told.
import { expect, test } from 'vitest';
import { check, crash, engine, hang, linesOf, wheel } from '../support/pretend-check.js';

const wait = (period, t) => (period ? (period - (t % period)) % period : 0n);
const least = (a, b) => (a - b < 0n ? a : b);
const cinema = ([a, b, t]) => least(wait(a, t), wait(b, t));

test.each([
  [
    'a value to a line',
    'wheel',
    (v, text) => (linesOf(text).length === 3 ? wheel(v) : 0),
    ['input-layout'],
    /“n ⏎ k ⏎ s”, but they come as “n k s”/,
  ],
  [
    'the films on one line, and a prompt',
    'cinema',
    (v, text) => (/^\d+ \d+\n/.test(text) ? `t? ${cinema(v)}` : 'a? '),
    ['input-layout', 'extra-text'],
    /“a b ⏎ t”/,
  ],
  ['t first', 'cinema', ([t, a, b]) => cinema([a, b, t]), ['input-order'], /“t ⏎ a ⏎ b”/],
  [
    'no count of tests',
    'sweets',
    (_, text, answer) => (/^\d+ \d+\n\d+\n$/.test(text) ? answer() : -1),
    ['no-test-count'],
    /“n k ⏎ 0101…”/,
  ],
  [
    'a prompt that runs into the answer',
    'wheel',
    (v) => `Enter 3${wheel(v)}`,
    ['extra-text'],
    /Extra/,
  ],
  [
    'debugging after the answer',
    'wheel',
    (v) => `${wheel(v)}\n${v.join(' ')} done`,
    ['extra-text'],
    /Extra/,
  ],
  [
    'a prompt and a wrong stride',
    'wheel',
    ([n, k, s]) => `Bolt: ${wheel([n, k - 1n, s])}`,
    ['stride-k'],
    /k \+ 1/,
  ],
  [
    'a label and one hall',
    'cinema',
    ([a, , t]) => `Wait: ${wait(a, t)}`,
    ['one-hall', 'extra-text'],
    /Extra/,
  ],
  [
    'both waits',
    'cinema',
    ([a, b, t]) => `${wait(a, t)} ${wait(b, t)}`,
    ['several-numbers'],
    /where one is due/,
  ],
  [
    'a minimum that starts too low',
    'cinema',
    (v) => least(cinema(v), 10n ** 8n),
    ['same-output', 'condition'],
    /where the answer ≥ 100000001,/,
  ],
  [
    'a remainder by n',
    'josephus',
    ([n, k]) => (((n - 1n) * k) % (n || 1n)) + 1n,
    ['fixed-size'],
    /smaller/,
  ],
  ['always 1, which many faults give', 'josephus', () => 1, ['same-output'], /the same: 1/],
  [
    'a known mistake’s answers, on the few inputs that do not crash',
    'wheel',
    ([n, k, s]) => (k % 4n ? { verdict: 'crashed' } : (s + k) % (n || 1n)),
    expect.not.arrayContaining(['stride-k']),
    /./,
  ],
  ['nothing printed', 'josephus', () => '', ['no-output'], /nothing/],
  ['input.txt', 'wheel', () => crash("FileNotFoundError: 'input.txt'"), ['no-output'], /not there/],
  [
    'answers run together',
    'sweets',
    (_, __, answer) => answer().replaceAll('\n', ''),
    ['between-tests'],
    /of 2 tests/,
  ],
  [
    'equal waits',
    'cinema',
    ([a, b, t]) => (wait(a, t) === wait(b, t) ? '' : cinema([a, b, t])),
    ['condition'],
    /fails on all \d+ inputs where the two waits are equal, and passes the other \d+\.$/,
  ],
  [
    'one hall',
    'cinema',
    ([a, , t]) => wait(a, t),
    ['one-hall', 'condition'],
    /second hall starts sooner/,
  ],
  [
    'a minute early',
    'cinema',
    ([a, b, t]) => cinema([a, b, t + 1n]),
    ['shifted-value'],
    /t \+ 1 in place of t/,
  ],
  ['two too many', 'cinema', (v) => cinema(v) + 2n, ['constant-error'], /amount, 2/],
  [
    'an array of a thousand',
    'josephus',
    ([n], _, answer) => (n > 1000n ? crash('IndexError: x') : answer()),
    ['crash', 'condition'],
    /where n ≥ 1001,/,
  ],
  [
    'a loop over k',
    'wheel',
    (v) => ({ output: `${wheel(v)}`, takes: Number(v[1]) / 1e8 }),
    ['too-slow'],
    /with k = 10\^18, but finishes in time when k is small/,
  ],
  [
    'a loop over both films',
    'cinema',
    (v) => ({ output: `${cinema(v)}`, takes: Number(least(v[0], v[1])) / 1e8 }),
    ['too-slow'],
    /when a or b is small/,
  ],
  [
    'nine digits',
    'cinema',
    (v) => `${cinema(v)}`.slice(-9),
    ['constant-error', 'condition'],
    /where the answer ≥ 10⁹,/,
  ],
  [
    'a double, as C++ prints it',
    'cinema',
    (v) => (cinema(v) < 10n ** 6n ? cinema(v) : Number(cinema(v)).toExponential(5)),
    ['decimal-point', 'condition'],
    /prints “1.00000e\+6”.*where the answer ≥ 10⁶,/,
  ],
  [
    'a real, as Pascal prints it',
    'cinema',
    (v) => ` ${Number(cinema(v)).toExponential(16).replace('e+', 'E+00')}`,
    ['decimal-point'],
    /real number/,
  ],
  ['None', 'josephus', () => 'None', ['no-number'], /“None”, which is not a number/],
  [
    'a remainder of the stride alone',
    'wheel',
    ([n, k, s]) => s + ((k + 1n) % (n || 1n)),
    ['whole-laps-off', 'condition'],
    /multiple of n/,
  ],
  [
    'slow, and right by chance with k and s swapped',
    'wheel',
    ([n, k, s]) => {
      if (n > 10n ** 6n) return hang;
      let at = s;
      for (let i = 1n; i < n; i++) at += at > k ? -k - 1n : n - k - 1n;
      return at;
    },
    ['negative-output', 'condition', 'too-slow'],
    /negative.*k ≥ n.*too slow.*on another input/,
  ],
  [
    'slow, and wrong for no known reason',
    'josephus',
    ([n, k]) => (n > 1000n ? hang : ((n * n * 7n + k * k * 13n) % 1009n) + 2000n),
    ['unexplained', 'too-slow'],
    /^No cause was found/,
  ],
  [
    'the rest of the line for the string',
    'sweets',
    (_, text) => {
      const [, n, k, rest] = /^\d+\s(\d+) (\d+)(.*)/.exec(text) ?? [];
      return rest?.length === Number(n) ? engine.solve('sweets', `${n} ${k} 0${rest.trim()}`) : 0;
    },
    ['rest-of-line'],
    /next line/,
  ],
  [
    'the line end counted as a sweet',
    'sweets',
    (_, text, answer) => (text.endsWith('\n') ? Number(answer()) + 1 : answer()),
    ['line-end'],
    /line end is left out/,
  ],
  [
    'a syntax error',
    'wheel',
    () => crash('  File "a.py", line 2\n    if n\n        ^\nSyntaxError: expected \':\''),
    ['syntax-error'],
    /^A syntax error on line 2. A colon is missing.$/,
  ],
  [
    'a line for each bolt, which floods when there are many',
    'wheel',
    ([n]) => (n > 1000n ? { verdict: 'flood', output: '7 ' } : '0 '.repeat(Number(n) + 1)),
    ['several-numbers'],
    /several numbers/,
  ],
  ['a flood', 'wheel', () => ({ verdict: 'flood', output: '7 ' }), ['too-much-output'], /loop/],
])('%s', async (_, problem, program, ids, text) => {
  expect(await check(problem, program)).toMatchObject({ ids, text: expect.stringMatching(text) });
});

test('slips with a list are named', async () => {
  const restarting = await check('josephus', ([n, k]) => {
    if (n > 2000n || !k) return hang;
    const circle = Array.from({ length: Number(n) }, (_, i) => i + 1);
    while (circle.length > 1) circle.splice(Number(k - 1n) % circle.length, 1);
    return circle[0];
  });
  expect(restarting.ids).toEqual(['count-restarts', 'too-slow']);
  const byValue = await check('sweets', (_, input) => {
    const answers = [...input.matchAll(/^(\d+) (\d+)\n([01]+)$/gm)].map(([, n, k, bits]) => {
      let left = bits;
      for (let at = 0; left.includes('1'); at += k - 1) {
        at %= left.length;
        left = left.replace(left[at], '');
      }
      return n - left.length;
    });
    return answers.join('\n');
  });
  expect(byValue.ids).toEqual(['removes-by-value']);
});

test('failures at random get no cause, whatever their share', async () => {
  for (const problem of ['wheel', 'cinema', 'josephus']) {
    for (const share of [3n, 30n, 70n, 97n]) {
      const { ids } = await check(problem, (values, _, answer) => {
        const hash = values.reduce(
          (sum, value) => ((sum + value) ** 3n + 12345n) % 1000003n,
          share,
        );
        return hash % 100n < share ? 10n ** 7n + hash : answer();
      });
      expect(ids, `${problem} ${share}`).toEqual([]);
    }
  }
});
