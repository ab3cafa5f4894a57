import { afterEach, expect, test, vi } from 'vitest';
import { startEngine } from '../../web/engine/engine.ts';
import { compileCore } from '../../web/engine/wasm.ts';
import { checkSolution } from '../../web/judge/check-solution.ts';
import { Judge } from '../../web/judge/judge.ts';

const judge = new Judge(await startEngine(await compileCore()), 'wheel', 1n);
afterEach(() => vi.useRealTimers());

test('the search stops after two seconds, and a run that it cuts short is no failure', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const secondsPerRun = 0.3;
  const runner = {
    async run(input, seconds) {
      vi.advanceTimersByTime(Math.min(seconds, secondsPerRun) * 1000);
      if (seconds < secondsPerRun) return { input, output: '', verdict: 'time', error: '' };
      const output = input === judge.suite.inputs[29] ? '-1' : judge.answerTo(input);
      return { input, output, verdict: 'passed', error: '' };
    },
  };
  let searchStart;
  const report = await checkSolution(judge, runner, 1, () => {
    searchStart = performance.now();
  });
  expect(performance.now() - searchStart).toBeCloseTo(2000);
  expect(report.points).toBe(40);
  expect(report.failure.run).toMatchObject({ input: judge.suite.inputs[29], verdict: 'wrong' });
});
