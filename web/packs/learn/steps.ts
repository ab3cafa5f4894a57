import type { Failure } from '../../core/i18n/failure.js';
import { answerOf, type SolvedForm, solveForm } from '../../core/problem/solve-form.js';
import { areSame, type Values } from '../../core/problem/values.js';
import type { Ask } from '../../core/queries/queries.js';
import type { Context } from '../../core/widgets/context.js';
import { readNumberBox } from '../../core/widgets/number-box.js';
import type { Step } from './lesson.js';
import { lessonOf } from './problems.js';
import { learnWords } from './words.js';

export interface ShownStep extends Step {
  isHard: boolean;
  /** Whether its numbers are the user's, and whether they differ from the last that were shown. */
  isOwn: boolean;
  isChange: boolean;
  /** Only the last step has this. */
  working?: string[];
}

type Source = Pick<Context, 'problem' | 'language'>;

function resultOf(
  number: string,
  values: Values,
  { problem, language }: Source,
  ask: Ask,
): Step & { working: string[] } {
  const { analysis, input } = solveForm(problem, values, ask, language);
  const working = analysis ? lessonOf(problem).workingOf(input, ask, language) : [];
  const words: Step['words'] = [
    learnWords[language].result,
    lessonOf(problem).summary[language].idea,
  ];
  return { number, words, values, play: analysis?.play, working, hasFormula: true };
}

/** A problem's own steps and then the result, on the user's input wherever that can be shown. */
export function stepsOf(
  source: Source,
  { input, analysis }: SolvedForm,
  isHidden: boolean,
  ask: Ask,
): ShownStep[] {
  const { problem, language } = source;
  const lesson = lessonOf(problem);
  const canShow = analysis !== undefined && !isHidden;
  const isSolved = answerOf(analysis?.answers[0].query) !== undefined;

  function stepsWith(standIn: Values): ShownStep[] {
    const countable = canShow && lesson.isCountable(input, ask) ? input : standIn;
    const drawn = canShow && lesson.suits(input, ask) ? input : countable;
    const easy = lesson.easySteps(countable, ask, language);
    const own = [...easy, ...lesson.hardSteps(drawn, ask, language)];
    const number = String(Math.floor(Number(own.at(-1)?.number)) + 1);
    let before = input;
    return [...own, resultOf(number, canShow && isSolved ? input : drawn, source, ask)].map(
      (step, i) => {
        const { values = before } = step;
        const isChange = !areSame(values, before);
        before = values;
        return { ...step, isHard: i >= easy.length, isOwn: areSame(values, input), isChange };
      },
    );
  }

  const [usual, spare] = lesson.standIns;
  const steps = stepsWith(usual);
  const tells = ({ values, alsoAnswers = [] }: Step): boolean =>
    [...(values ? [values] : []), ...alsoAnswers].some((shown) => problem.givesAway(shown, input));
  return isHidden && analysis && steps.some(tells) ? stepsWith(spare) : steps;
}

/** The step that a link names, or else the nearest end and what is wrong with the name. */
export function findStep(
  steps: Step[],
  text: string,
  ask: Ask,
): { index: number; failure?: Failure | undefined } {
  const indexOf = (name: string): number => steps.findIndex(({ number }) => number === name);
  const named = indexOf(text.trim().replace(',', '.'));
  if (named >= 0) return { index: named };
  const { value = 1n, failure } = readNumberBox(
    ask,
    'step',
    text,
    1n,
    BigInt(steps.at(-1)?.number ?? 1),
  );
  return {
    index: failure?.reason === 'above-maximum' ? steps.length - 1 : indexOf(String(value)),
    failure,
  };
}
