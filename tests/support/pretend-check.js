// The whole check, on programs that are functions and with a clock that is pretended.
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { describeCauses } from '../../web/packs/check/judging/causes.ts';
import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';

export const engine = await startJudge();
beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** An experiment's input may have none. */
function answerTo(judge, text) {
  try {
    return judge.answerTo(text);
  } catch {
    return '';
  }
}

/** A program returns what it prints, or an ending's parts and the seconds that it takes. */
export async function check(problem, program) {
  const judge = new Judge(engine, problem, 1n);
  const runner = {
    async run(text, seconds) {
      const values = text.match(/-?\d+/g).map(BigInt);
      const made = program(values, text, () => answerTo(judge, text));
      const { takes = 0.001, ...ending } = typeof made === 'object' ? made : { output: `${made}` };
      vi.advanceTimersByTime(Math.min(takes, seconds) * 1000);
      const verdict = takes > seconds ? 'time' : 'ended';
      return { output: '', error: '', verdict, ...ending };
    },
  };
  const report = await checkSolution(judge, runner, 1, () => {});
  const causes = describeCauses(report, 'en');
  for (const { text } of [...causes, ...describeCauses(report, 'ru')]) {
    expect(text).not.toMatch(/[{}]|undefined/);
  }
  return {
    ...report,
    ids: causes.map(({ id }) => id),
    text: causes.map(({ text }) => text).join(),
  };
}

export const wheel = ([n, k, s]) => (s + k + 1n) % (n || 1n);
export const linesOf = (text) => text.trim().split('\n');
export const crash = (error) => ({ verdict: 'crashed', error: `exit status 1\n${error}` });
export const hang = { takes: Infinity };
