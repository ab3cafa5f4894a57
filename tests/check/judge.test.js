import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { tiny } from '../support/posed.js';

const cli = resolve('dist/lib/cli.js');
const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
afterAll(() => rmSync(folder, { recursive: true }));
const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } };
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');

const circlework = (...args) => spawnSync(process.execPath, [cli, ...args], options);
/** The limit is generous, so that a busy machine changes no verdict. */
const judge = (problem, ...command) =>
  circlework('judge', problem, '--time-limit', '60', '--', ...command);
const wheelInShell = (script) => judge('wheel', 'sh', '-c', `read n k s; ${script}`);
const lastLine = (text) => text.trimEnd().split('\n').at(-1);

/** A process that has ended may still be listed until its parent has collected it. */
function runningOf(pids) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=,pid=', '-p', `${pids}`], { encoding: 'utf8' });
  return stdout.split('\n').filter((row) => /^\s*[^Z\s]/.test(row));
}

test('a right program gets 100, though its name has a space', () => {
  const source = resolve('web/problems/wheel/lesson/solutions/fast.cpp');
  expect(spawnSync('g++', [source, '-o', 'my solution'], options).status).toBe(0);
  const { status, stdout } = judge('wheel', './my solution');
  expect([status, lastLine(stdout)]).toEqual([0, 'score: 100/100']);
});

test('a wrong stride is named, and shown on the smallest input with a link', () => {
  const { status, stdout } = wheelInShell('echo $(((s + k) % n))');
  expect([status, lastLine(stdout)]).toEqual([1, 'score: 0/100']);
  expect(stdout).toContain('Passing over k bolts is a step of k + 1');
  expect(stdout).toContain('Input:\n    3 0 0\nYour output:\n    0\nRight answer:\n    1\n');
  const link = new URL(stdout.match(/file:\S+/)[0]);
  expect([existsSync(link), link.hash]).toEqual([true, '#problem=wheel&n=3&k=0&s=0&start=0']);
});

test('an unknown mistake scores by groups and is not guessed at', () => {
  const { stdout } = wheelInShell('[ $n = 100000 ] && echo 7 || echo $(((s + k + 1) % n))');
  expect(stdout).toContain('0/20, wrong answer: tests 11, 13');
  expect(stdout).toContain('0/60, passed, but an earlier group did not');
  expect(stdout).not.toContain('known mistake');
  expect(lastLine(stdout)).toBe('score: 20/100');
});

test.each([
  ['read m; echo $((m + 1)); echo oops >&2; exit 3', /runtime error.*exit status 3\n +oops/s],
  ['kill -SEGV $$', /SIGSEGV/],
  ['yes', /output limit exceeded/],
  [String.raw`printf '\033[2J'`, /\\u\{1b\}\[2J/],
])('%s', (script, report) => {
  const { status, stdout } = judge(tiny, 'sh', '-c', script);
  expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
});

test('arguments reach the command as they are, and its input can be opened as a file', () => {
  judge(
    'wheel',
    'sh',
    '-c',
    '[ -e seen ] || { echo "$0 $1"; cat /dev/stdin; } >seen; read n k s; echo $(((s + k + 1) % n))',
    '$(x); *',
    '--help',
  );
  expect(read('seen')).toBe('$(x); * --help\n5 1 4\n');
});

test('no process is left after an answer, a time limit or an interrupt', async () => {
  const leaving = 'sleep 600 & echo $! >>pids';
  expect(wheelInShell(`${leaving}; echo $(((s + k + 1) % n))`).status).toBe(0);

  const hanging = ['--', 'sh', '-c', `${leaving}; touch "$0"; wait`];
  const { stdout } = circlework('judge', tiny, '--time-limit', '0.5', ...hanging, 'timed');
  expect(stdout).toMatch(/time limit exceeded: test 1; not run: test 2\n.*not run: test 3/);

  const args = [cli, 'judge', 'wheel', '--time-limit', '600', ...hanging, 'started'];
  const child = spawn(process.execPath, args, options);
  await expect.poll(() => existsSync(join(folder, 'started')), { timeout: 60_000 }).toBe(true);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);

  const pids = read('pids').trim().split('\n');
  expect(pids.length).toBeGreaterThan(30);
  await expect.poll(() => runningOf(pids), { timeout: 30_000 }).toEqual([]);
});

test('the report follows the language, and its last line does not', () => {
  const { stdout } = circlework('judge', tiny, '--lang', 'ru', '--', 'false');
  expect([stdout, lastLine(stdout)]).toEqual([expect.stringContaining('Группа 1'), 'score: 0/100']);
});

test.each([
  ['polygon', 'tests/01', 'tests/01.a', 'tests/30.a'],
  ['ejudge', '001.dat', '001.ans', '030.ans'],
  ['stepik', '1', '1.clue', '30.clue'],
])('tests are exported with the names of %s', (names, input, answer, last) => {
  expect(circlework('tests', 'wheel', '--out', names, '--names', names).status).toBe(0);
  expect([read(names, input), read(names, answer)]).toEqual(['5 1 4\n', '1\n']);
  expect(read(names, last)).toMatch(/^\d+\n$/);
  expect(read(names, 'groups.txt')).toContain('Group 3: tests 21–30; n, k ≤ 10¹⁸. Points: 60.');
  const shorter = circlework('tests', 'sweets', '--out', names, '--names', names);
  expect([shorter.status, shorter.stderr]).toEqual([2, expect.stringContaining('another set')]);
});

test("a teacher's own files are overwritten only with --force", () => {
  mkdirSync(join(folder, 'own/tests'), { recursive: true });
  writeFileSync(join(folder, 'own/tests/07'), '9 1 2\n');
  const refused = circlework('tests', 'wheel', '--out', 'own');
  expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/07,.*--force/)]);
  expect(readdirSync(join(folder, 'own'), { recursive: true })).toEqual(['tests', 'tests/07']);
  expect(circlework('tests', 'wheel', '--out', 'own', '--force').status).toBe(0);
  expect(read('own/tests/07')).not.toBe('9 1 2\n');
});

test('a rerun replaces its own set, unless a file of it has been edited', () => {
  const rerun = (...args) => circlework('tests', ...args, '--out', 'again').status;
  expect(rerun('wheel', '--lang', 'ru', '--seed', '2^64-1')).toBe(0);
  writeFileSync(join(folder, 'again/tests/09'), read('again/tests/09').replace('\n', '\r\n'));
  expect([rerun('wheel', '--seed', '2'), rerun('cinema')]).toEqual([0, 0]);
  writeFileSync(join(folder, 'again/tests/02.a'), '777\n');
  expect([rerun('cinema'), read('again/tests/02.a')]).toEqual([2, '777\n']);
});

test('the command needs no "--", and keeps its own options', () => {
  const right = ['sh', '-c', 'read n k s; echo $(((s + k + 1) % n))'];
  const { status, stderr } = circlework(
    'judge',
    '--seed',
    '2',
    'wheel',
    '--time-limit',
    '60',
    ...right,
  );
  expect([status, stderr]).toEqual([0, '']);
  expect(circlework('judge', tiny, 'false', '--seed', '3').stderr).toContain('goes to false');
});

test.each([
  ['stdout', ['judge', tiny, '--', 'false'], 1],
  ['stdout', ['--help'], 0],
  ['stderr', ['solve', 'bolts'], 2],
])('a closed %s leaves the status of %j at %i', async (stream, args, status) => {
  const child = spawn(process.execPath, [cli, ...args], options);
  child[stream].destroy();
  expect(await once(child, 'exit')).toEqual([status, null]);
});

test('a seed gives the same tests everywhere, and another seed gives others', () => {
  function digest(problem, seed) {
    const out = `${problem}-${seed}`;
    circlework('tests', problem, '--out', out, '--seed', seed);
    const files = readdirSync(join(folder, out, 'tests')).sort();
    const texts = files.map((file) => read(out, 'tests', file));
    return createHash('sha256').update(texts.join('')).digest('hex').slice(0, 8);
  }
  const digests = ['wheel', 'cinema', 'sweets', 'josephus'].map((problem) => digest(problem, '1'));
  expect(digests).toEqual(['bbe43193', '7b4a12c2', 'a0e3a27c', 'fe81187d']);
  expect(digest('wheel', '2^64-1')).not.toBe(digests[0]);
});

test.each([
  [['judge', 'wheel'], 'needs a command'],
  [['judge', 'wheel', './a.out'], 'cannot run ./a.out: there is no such file'],
  [['judge', 'wheel', 'python3 s.py'], 'must not share its quotes'],
  [['judge', 'wheel', '--', 'no-such-program'], 'cannot run no-such-program'],
  [['judge', 'wheel', '--time-limit', '0', '--', 'true'], '--time-limit is a number'],
  [['judge', 'wheel', '--seed', '1.5', '--', 'true'], 'seed'],
  [['judge', 'bolts', '--', 'true'], 'no problem “bolts”'],
  [['tests', 'wheel'], 'needs --out'],
  [['tests', 'wheel', '--out', 'x', '--names', 'toString'], 'polygon, ejudge, stepik'],
  [['tests', 'wheel', '--out', cli], 'cannot write'],
  [['solve', 'wheel', '--seed', '1'], 'solve has no option --seed'],
])('%j is refused', (args, message) => {
  const { status, stdout, stderr } = circlework(...args);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});
