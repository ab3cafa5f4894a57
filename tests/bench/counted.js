// The time that the page counts for a C++ program, beside the processor time of g++'s build.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { runnerImport } from 'vite';
import { median, milliseconds, table } from './measure.js';

/** Each computes x from n, and takes some tenths of a second. */
const jobs = [
  ['Subtracting in a loop', 1e9, 'for (x = 3 * n; x >= step;) x -= step;'],
  ['A remainder by a variable', 1e8, 'for (long i = 1; i <= n; i++) x = (x + step) % i;'],
  ['A remainder by a constant', 1e8, 'for (long i = 0; i < n; i++) x = (x * 31 + i) % 1000000007;'],
  ['Shifts and XOR', 2e8, 'unsigned long y = n; while (n--) y ^= y << 13, y ^= y >> 7; x = y;'],
  ['`__int128`', 2e7, 'while (n--) x = (__int128)(x + n) * 999999999999999989 % (step << 58);'],
  ['`double`', 1e8, 'double y = 0; for (long i = 0; i < n; i++) y += sqrt(i); x = y;'],
  [
    'A sieve',
    3e7,
    'vector<char> is(n); for (long i = 2; i < n; i++) if (!is[i]) for (long j = i; j < n; j += i) is[j] = 1, x++;',
  ],
  [
    'Walking a ring of flags',
    3e8,
    'vector<char> is(5000, step); for (int at = 0; n--; at = at + 1 == 5000 ? 0 : at + 1) x += is[at];',
  ],
  [
    '`vector::erase`',
    2e5,
    'vector<int> v(n); while (!v.empty()) x = (x + 999) % v.size(), v.erase(v.begin() + x);',
  ],
  [
    '`sort`',
    3e6,
    'vector<int> v(n); mt19937 r; for (int& y : v) y = r(); sort(v.begin(), v.end()); x = v[9];',
  ],
  ['`set`', 5e5, 'set<int> s; mt19937 r; while (n--) s.insert(r()); x = s.size();'],
  [
    '`queue`',
    1e8,
    'queue<int> q({1, 2, 3}); while (n--) q.push(q.front()), q.pop(); x = q.front();',
  ],
  [
    'Recursion',
    38,
    'function<long(long)> f = [&](long i) { return i < 2 ? i : f(i - 1) + f(i - 2); }; x = f(n);',
  ],
  ['`stringstream`', 3e6, 'stringstream s; while (n--) s << n << " "; while (s >> n) x += n;'],
];

const program = (body) => `#include <bits/stdc++.h>
using namespace std;
int main() {
  long n, step, x = 0;
  cin >> n >> step;
  ${body}
  cout << x << endl;
  cout << clock() / 1000.0;
}`;

export async function counted() {
  const { compileAsInPage } = (await runnerImport('./tests/support/page-cpp.js')).module;
  const row = table('Counted steps', 'Job', 'g++', 'Counted', 'Ratio', 'By the clock, in Node');
  mkdirSync('build/bench', { recursive: true });
  for (const [name, n, body] of jobs) {
    const input = `${n} 3\n`;
    execFileSync('g++', ['-O2', '-xc++', '-', '-o', 'build/bench/job'], { input: program(body) });
    const lines = () => execFileSync('build/bench/job', { input, encoding: 'utf8' }).split('\n');
    const runs = [lines(), lines(), lines()];
    const { run } = compileAsInPage(program(body));
    const start = performance.now();
    const [answer, time] = (await run(input, 20)).output.split('\n');
    const wall = performance.now() - start;
    if (answer !== runs[0][0]) throw new Error(`${name}: ${answer}, and ${runs[0][0]} under g++`);
    const native = median(runs.map(([, spent]) => Number(spent)));
    const ratio = `${(time / native).toFixed(2)}×`;
    row(name, milliseconds(native), milliseconds(Number(time)), ratio, milliseconds(wall));
  }
}
