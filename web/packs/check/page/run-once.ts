// One press of Run.
import type { Translated } from '../../../core/i18n/language.js';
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

const tokensOf = (text: string): string =>
  text
    .split(/[ \t-\r]+/)
    .filter(Boolean)
    .join(' ');

export const isRight = ({ verdict, output }: Ending, answer: string): boolean =>
  verdict === 'ended' && tokensOf(output) === tokensOf(answer);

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
  const unread = ending.verdict === 'crashed' && syntaxRefusal(ending.error);
  show(unread ? refused(unread) : { ...ending, located: [] });
  if (ending.doubt || answer === undefined || isRight(ending, answer)) return;
  enter('locating');
  const verdict = ending.verdict === 'ended' ? 'wrong' : ending.verdict;
  const run = { ...ending, verdict, input, rearranged: '' } as const;
  const diagnosis = await runner.locate?.(
    { run, answer, passing: undefined, failing: [] },
    seconds,
  );
  if (diagnosis) show({ ...ending, located: diagnosis.findings });
}
