// Follows a program in the page's Python.
import { follow, partingIn } from '../../web/packs/check/judging/follow.ts';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { Trials } from '../../web/packs/check/judging/trials.ts';
import { engine } from './brief-check.js';
import { pythonRunner } from './page-python.js';

const order = 'ring;rule=out;reads=n,steps;asks=order;bounds=n:1..10^5,steps:1..10^5';

/** `problem` may be 'order', for the whole order of leaving. */
export const judgeOf = (problem) =>
  new Judge(engine, engine.judgedId(problem === 'order' ? order : problem), 1n);

/** Returns a function that follows it on one input. */
export function follower({ problem, code }, runner) {
  const judge = judgeOf(problem);
  const own = runner ?? pythonRunner(code, judge.outputLimit);
  return async (typed) => {
    const input = `${typed.trim()}\n`;
    const followed = await follow(new Trials(judge, own, 60), input, judge.playTests(input));
    const { turn = null, line = null } = partingIn(followed) ?? {};
    return { ...followed, turn, line };
  };
}
