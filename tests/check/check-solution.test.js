// Which failure a check shows, and what the search and the limits do to the score.
import { expect, test } from 'vitest';
import {
  checkSolution,
  explainScore,
  scoreSolution,
} from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { check, crash, engine, hang, linesOf, wheel } from '../support/pretend-check.js';

test('a hang among many tests is shown on one that hangs for the whole limit', async () => {
  const { failure, ids, text } = await check('sweets', (_, input, answer) => {
    const sizes = input.match(/^\d+(?= )/gm);
    return linesOf(answer()).some((eaten, i) => eaten === sizes[i]) ? hang : answer();
  });
  expect(failure.run).toMatchObject({ input: '1\n1 1\n1\n', verdict: 'time' });
  expect(ids).toEqual(['too-slow', 'condition']);
  expect(text).toMatch(/even on a small input.*every sweet gets eaten.*stopped early/);
});

test('a crash among many tests is shown on the one that crashes', async () => {
  const { failure } = await check('sweets', (_, input, answer) =>
    /^6 5\n011011$/m.test(input) ? crash('IndexError: x') : answer(),
  );
  expect(failure.run.input).toBe('1\n6 5\n011011\n');
});

test('a run that the search stops early is no failure, and the search changes no score', async () => {
  const { inputs } = new Judge(engine, 'wheel', 1n).suite;
  const { points, failure, ids } = await check('wheel', (values, input) => ({
    output: input === inputs[29] ? '-1' : `${wheel(values)}`,
    takes: inputs.includes(input) ? 0.001 : 0.5,
  }));
  expect([points, failure.run.input, ids]).toEqual([40, inputs[29], []]);
  expect(performance.now()).toBeLessThan(15_000);
});

test('a failure after a limit of the browser is not scored, and a pass is', async () => {
  const doubt = { reason: 'stack' };
  const failing = await check('wheel', (v) => (v[0] > 1000n ? { ...crash(''), doubt } : wheel(v)));
  expect(failing).toMatchObject({ isSettled: false, doubt, failure: undefined, ids: [] });
  const passing = await check('wheel', (v) => ({ output: `${wheel(v)}`, doubt }));
  expect(passing).toMatchObject({ isSettled: true, points: 100 });
});

test('a failure that no tiny input shows is still shown on a small one', async () => {
  const wait = (period, t) => String((period - (t % period)) % period);
  const asText = await check(
    'cinema',
    ([a, b, t]) => [wait(a || 1n, t), wait(b || 1n, t)].sort()[0],
  );
  expect(asText.failure.run.input).toMatch(/^(\d\d?\n){3}$/);
  expect(asText.failure.run.input.length).toBeLessThanOrEqual('12 3 1 '.length);
  const rare = await check('josephus', ([n, k], _, answer) => (n > 500n && k > 40n ? 0 : answer()));
  expect(rare.failure.run.input).toMatch(/^\d{3} \d\d\n$/);
});

test('a report counts its failing inputs once', async () => {
  const { ids, text } = await check('wheel', (v) =>
    v[0] < 1000n ? wheel(v) : v[0] === 1000n ? crash('') : -1,
  );
  expect(ids).toEqual(expect.arrayContaining(['same-output', 'condition']));
  expect(text.match(/all \d+/g)).toHaveLength(1);
});

test('a bound on n is named, and not a product that only mostly fits', async () => {
  const { text } = await check('wheel', (v) =>
    v[0] > 3n * 10n ** 8n ? crash('SIGSEGV') : v[0] > 10n ** 6n ? hang : wheel(v),
  );
  expect(text).toMatch(/where n ≥/);
  expect(text).not.toContain('n·');
});

test('the score needs only the tests up to the first failure', async () => {
  const judge = new Judge(engine, 'wheel', 1n);
  const run = async (input) => {
    const values = input.match(/\d+/g).map(BigInt);
    return { verdict: 'ended', error: '', output: `${values[0] > 1000n ? -1 : wheel(values)}` };
  };
  const scored = await scoreSolution(judge, { run }, 1);
  expect([scored.report.points, scored.runs.length, scored.report.causes]).toEqual([20, 11, []]);
  expect(await explainScore(judge, { run }, scored, 'full')).toEqual(
    await checkSolution(judge, { run }, 1, () => {}),
  );
});
