import { areSame, type Step, type Values } from '../../problems/problem.js';
import { type SolvedForm, solveForm } from '../../problems/solve-form.js';
import type { Ask } from '../../tasks/tasks.js';
import type { Context } from '../../widgets/panel.js';
import { learnWords } from './words.js';

export interface ShownStep extends Step {
  values: Values;
  /** Whether those are the user's. */
  isOwn: boolean;
  working?: string[];
}

/** A problem's own steps and then the result, on the user's input wherever that can be shown. */
export function stepsOf(
  { problem, language, words, keys }: Context,
  { input, analysis }: SolvedForm,
  ask: Ask,
): ShownStep[] {
  const { lesson } = problem;
  const solve = (values: Values): SolvedForm => solveForm(problem, values, ask, language);
  const [usual, spare] = lesson.standIns;
  const standIn = areSame(usual, input) ? spare : usual;
  const canShow = analysis && !keys.hidesAnswer;
  const read = canShow && lesson.suits(input, ask) ? input : standIn;
  const shown = (step: Step): ShownStep => {
    const values = step.values ?? read;
    return { ...step, values, isOwn: areSame(values, input) };
  };

  const values = canShow && analysis.answers[0].task.value != null ? input : read;
  const { play, working = [] } = solve(values).analysis ?? {};
  const result = shown({
    words: [learnWords[language].result, words.idea],
    values,
    play,
    hasFormula: true,
  });
  return [...lesson.steps(read, ask, language).map(shown), { ...result, working }];
}
