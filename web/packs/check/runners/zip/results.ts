import type { JudgeEngine } from '../../../judge/engine.js';
import { crashVerdict } from '../../judging/crashes.js';
import { syntaxRefusal } from '../../judging/describe-crash.js';
import { Judge, type Report } from '../../judging/judge.js';
import { refusalOf } from '../refusal.js';

/** Throws a CircleworkError unless the text is a whole file from run.sh or run.bat. */
export function reportOnResults(engine: JudgeEngine, text: string): Report {
  const { problem, seed, isTimed, runs, compiling } = engine.readResults(text);
  const judge = new Judge(engine, problem, seed);
  const seconds = isTimed ? judge.suite.seconds : undefined;
  if (compiling) return judge.reportRefusal(refusalOf(compiling), seconds);
  const unread = runs[0] && syntaxRefusal(runs[0]);
  if (unread) return judge.reportRefusal(unread, seconds);
  const named = runs.map((run) =>
    run.verdict === 'crashed' ? { ...run, verdict: crashVerdict(run.error) } : run,
  );
  const report = judge.report(named, seconds);
  return report.isSettled ? report : { ...report, doubt: { reason: 'interrupted' } };
}
