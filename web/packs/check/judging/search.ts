// The experiments that look for a small failing input, and for the line at fault.
import { type Experiment, experiments, type Report } from './judge.js';
import { withDiagnosis } from './symptoms.js';
import { hasMetLimit, type Trials } from './trials.js';

/** What an experiment may spend: its time, but enough runs to show something. */
const experimentSeconds = 3;
const leastRuns = 40;
/** A run that meets a limit counts as this many. */
const runsPerStall = 8;

async function explore(trials: Trials, experiment: Experiment): Promise<void> {
  const deadline = performance.now() + experimentSeconds * 1000;
  let spent = 0;
  let plan = trials.judge.plan(experiment, trials.runs);
  for (let trial = plan.shift(); trial; trial = plan.shift()) {
    if (spent >= leastRuns && performance.now() > deadline) return;
    const run = await trials.try(trial, trials.patience);
    spent += hasMetLimit(run) ? runsPerStall : 1;
    const isOutdated = run.verdict !== 'passed' || plan.length === 0;
    if (isOutdated && experiment !== 'survey' && experiment !== 'widen')
      plan = trials.judge.plan(experiment, trials.runs);
  }
}

export async function search(trials: Trials): Promise<void> {
  const { judge, seconds } = trials;
  for (const experiment of experiments) await explore(trials, experiment);
  for (const trial of judge.plan('confirm', trials.runs)) {
    if ((await trials.try(trial, seconds)).verdict === 'time') break;
  }
  // A lowered input that is still too slow has values of its own to lower.
  for (;;) {
    const [trial] = judge.plan('lower', trials.runs);
    if (!trial) return;
    await trials.try(trial, Math.max(trials.patience, Math.min(seconds / 2, experimentSeconds)));
  }
}

/** Looks for the line at fault on each input that the report names, or else on the first. */
export async function locateFaults(trials: Trials, report: Report): Promise<Report> {
  const runs = trials.plainRuns;
  const shown = report.failure?.run ?? runs[0];
  for (const input of new Set([
    shown?.input,
    ...report.causes.map(({ details }) => details.input),
  ])) {
    const run = runs.find((one) => one.input === input);
    if (!run || run.verdict === 'unjudged') continue;
    const diagnosis = await trials.runner.locate?.(trials.suspect(run), trials.seconds);
    if (diagnosis) report = withDiagnosis(report, diagnosis, run.input);
    if (diagnosis?.isRoot) break;
  }
  return report;
}
