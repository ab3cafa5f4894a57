// One press of Run.
import type { Translated } from '../../../core/i18n/language.js';
import { isRight } from '../judging/answers.js';
import { findCloseTime } from '../judging/close-time.js';
import { syntaxRefusal } from '../judging/describe-crash.js';
import type { Ending, Finding, NotCompiled, Runner } from '../judging/runner.js';

export interface Outcome extends Ending {
  /** What the dialect's own tools found. */
  located: Translated<Finding>[];
  compilerErrors?: string;
}

interface Order {
  input: string;
  /** Missing if the input is not a valid one. */
  answer: string | undefined;
  seconds: number;
}

function refused({ errors: compilerErrors, findings: located, doubt }: NotCompiled): Outcome {
  return { output: '', error: '', verdict: 'skipped', compilerErrors, located, doubt };
}

/** `show` gets the outcome as soon as it is known, and again if a line at fault is found. */
export async function runOnce(
  runner: Runner,
  { input: typed, answer, seconds }: Order,
  enter: (activity: 'running' | 'locating') => void,
  show: (outcome: Outcome) => void,
): Promise<void> {
  const refusal = await runner.compile?.();
  if (refusal) return show(refused(refusal));
  enter('running');
  const input = typed.replace(/[^\n]$/, '$&\n');
  const ending = await runner.run(input, seconds);
  const unread = syntaxRefusal(ending, runner.source);
  if (unread) return show(refused(unread));
  const hasPassed = answer !== undefined && isRight(ending, answer);
  // A right answer is not called right until it is known not to be luck.
  if (!hasPassed) show({ ...ending, located: [] });
  if (answer === undefined || (ending.doubt && !hasPassed)) return;
  if (!hasPassed) enter('locating');
  const verdict = ending.verdict !== 'ended' ? ending.verdict : hasPassed ? 'passed' : 'wrong';
  const run = { ...ending, verdict, input, rearranged: '' } as const;
  const suspect = { run, answer, passing: undefined, failing: [] };
  const unset = await runner.findUnset?.(suspect, seconds);
  if (unset)
    return show({ ...ending, verdict: 'unjudged', doubt: { reason: 'unset' }, located: [unset] });
  const close = verdict === 'time' && (await findCloseTime(runner, [{ input, answer }], seconds));
  const located = close ? [close] : ((await runner.locate?.(suspect, seconds))?.findings ?? []);
  show({ ...ending, located });
}
