// A teacher's own problem: its id, its statement, its causes and its receipts.
import { expect, test } from 'vitest';
import { parseFragment } from '../../web/core/keys/link.ts';
import { describeReport } from '../../web/packs/check/judging/describe.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { keysOfId, posedId } from '../../web/packs/check/judging/posed.ts';
import { findReceipts } from '../../web/packs/classroom/handin/chat.ts';
import { writeReceipt } from '../../web/packs/classroom/handin/receipt.ts';
import { problem as ring } from '../../web/problems/ring/index.ts';
import { examples } from '../../web/problems/ring/posing/examples.ts';
import { describe } from '../../web/problems/ring/posing/statement.ts';
import { links } from '../support/posed.js';
import { check, engine, hang, linesOf } from '../support/pretend-check.js';
import { storedReceipts } from '../support/receipts.js';

const idOf = (link) => posedId(engine, ring, Object.fromEntries(parseFragment(link)));
const mod = (a, n) => ((a % n) + n) % n;
const house = ([n, a, b]) => mod(a - 1n + b, n > 0n ? n : 1n) + 1n;
const orderOf = (answer) => answer().trim().split(' ');

test('the examples of the form are the public problems', () => {
  expect(examples.map(({ keys }) => posedId(engine, ring, keys))).toEqual(
    Object.values(links).map(idOf),
  );
});

// The samples of Codeforces 659A and Timus 1521.
test.each([
  ['house', '6 2 -5', '3'],
  ['order', '5 3', '3 1 5 2 4'],
])('%s answers the published sample %s', (name, input, output) => {
  expect(engine.answerTo(idOf(links[name]), input)).toBe(`${output}\n`);
});

test.each([
  [
    links.house,
    'step of k clockwise. A negative step goes anticlockwise. Where are you after one move?',
  ],
  [links.road, 'A ring has 109 places, numbered clockwise from 0. You begin on place 0.'],
  [
    links.left,
    'Whoever says k + 1 leaves, and the next person begins again from one. Who is the last',
  ],
  [links.left, 'n, the number of people; k, one less than the count.'],
  ['rule=out&reads=n,steps-1&bounds=n:1..9,steps:-9..9', 'A negative count goes anticlockwise'],
  ['rule=out&steps=3;-2&reads=n,moves&bounds=n:1..9,moves:1..9', 'up to 3, −2 in turn'],
  ['asks=moves&n=12&steps=1&reads=start,to', 'on place t? One line with two integers'],
])('the statement of %s says “%s”', (link, words) => {
  const id = idOf(link);
  const said = (language) =>
    Object.values(describe(keysOfId(id), new Judge(engine, id, 1n).suite.format, language)).join(
      ' ',
    );
  expect(said('en')).toContain(words);
  expect(said('en') + said('ru')).not.toMatch(/[{}]|undefined| [.,?]/);
});

test.each([
  [
    'a value to a line',
    links.house,
    (v, text) => (linesOf(text).length === 3 ? house(v) : 0),
    'input-layout',
  ],
  ['the step first', links.house, ([b, a, n]) => house([n, a, b]), 'input-order'],
  ['a prompt', links.house, (v) => `Door: ${house(v)}`, 'extra-text'],
  ['a real number', links.house, (v) => `${house(v)}.0`, 'decimal-point'],
  ['a lap too many', links.house, (v) => house(v) + (v[2] > 0n ? v[0] : 0n), 'whole-laps-off'],
  [
    'one hour short',
    links.road,
    ([v, t]) => mod(v * (t > 0n ? t - 1n : 0n), 109n),
    'shifted-value',
  ],
  [
    'a list in brackets',
    links.order,
    (_, __, answer) => `[${orderOf(answer).join(', ')}]`,
    'extra-text',
  ],
  ['a flood', links.order, () => ({ output: '1 '.repeat(800_000) }), 'too-much-output'],
])('%s is told so', async (_, link, program, id) => {
  const report = await check(idOf(link), program);
  expect(report.points).toBe(0);
  expect(report.ids).toContain(id);
  expect(report.failure.run.input.length).toBeLessThan(9);
});

test.each([
  ['the step is 0', links.house, (v) => (v[2] === 0n ? v[0] + 3n : house(v))],
  ['the step is negative', links.house, (v) => (v[2] < 0n ? hang : house(v))],
  ['there are no moves', links.road, ([v, t]) => (t === 0n ? 200n + v * v : mod(v * t, 109n))],
  ['|k| ≥ 128', links.road, ([v, t]) => (v >= 128n || v <= -128n ? 109n + t : mod(v * t, 109n))],
  [
    'the goal is never reached',
    'asks=moves&reads=n,steps,to&bounds=n:1..100,steps:1..100',
    ([n], _, answer) => (answer() === '-1\n' ? n * 2n + 1n : answer()),
  ],
])('a program fails where %s', async (condition, link, program) => {
  expect((await check(idOf(link), program)).text).toContain(condition);
});

test('a long order passes, and one wrong item in it is pointed at', async () => {
  const id = idOf(links.order);
  expect((await check(id, (_, __, answer) => orderOf(answer).join('\r\n'))).points).toBe(100);
  const report = await check(id, (_, __, answer) =>
    orderOf(answer)
      .map((item, i) => (i === 70_000 ? 0 : item))
      .join(' '),
  );
  expect(report.points).toBe(40);
  expect(describeReport(report, 'en').failure.difference).toMatch(
    /item 70001: it should be \d+, and the output has “0”/,
  );
  expect(report.failure.link.turn).toBe('70001');
});

test('a receipt of version 2 carries the problem', async () => {
  const work = { title: '8А', problems: [idOf(links.house)], seed: '5' };
  const submission = { name: 'Аня', work, writtenIn: 'python', code: 'print(1)' };
  const found = async (text) =>
    (await findReceipts(engine, text)).map((one) => one.submission ?? one.damage);
  expect(await found(storedReceipts.posed)).toEqual([submission]);
  const receipt = await writeReceipt(engine, submission);
  expect(receipt).toMatch(/^CWORK2-/);
  expect(await found(receipt)).toEqual([submission]);
  for (const id of ['ring', 'ring;reads=n;bounds=n:5..1', `${work.problems[0]};n=5`]) {
    const forged = await writeReceipt(engine, { ...submission, work: { ...work, problems: [id] } });
    expect(await found(forged)).toEqual(['damaged']);
  }
});
