// The command line's compilers and runner in this process, with no search after a limit is met.

import { checkSolution } from '../../web/packs/check/judging/check-solution.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { dialectOfFile } from '../../web/packs/check/judging/source-files.ts';
import { CommandRunner } from '../../web/packs/check/runners/native/command-runner.ts';
import { compile } from '../../web/packs/check/runners/native/compile.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';

export const engine = await startJudge();

export async function checkBriefly(problem, name, code, seconds) {
  const judge = new Judge(engine, problem, 1n);
  const program = await compile({ code, writtenIn: dialectOfFile(name) });
  if ('errors' in program) return judge.reportRefusal(program);
  const runner = new CommandRunner(program, judge.outputLimit);
  return checkSolution(judge, runner, seconds ?? judge.suite.seconds, () => {}, 'brief');
}
