// One press of Follow.
import { isRight } from '../../judging/answers.js';
import { follow } from '../../judging/follow.js';
import type { Trials } from '../../judging/trials.js';
import type { Recording } from './trace.js';

interface Order extends Pick<Recording, 'code' | 'tokens' | 'input'> {
  /** Missing if the input is not a valid one. */
  answer: string | undefined;
  hidesAnswer: boolean;
}

export async function record(trials: Trials, order: Order): Promise<Recording | undefined> {
  const { judge } = trials;
  const { answer, hidesAnswer, ...given } = order;
  const input = order.input.replace(/[^\n]$/, '$&\n');
  const tests = answer === undefined ? [] : judge.playTests(input);
  const told = hidesAnswer ? tests.map(({ link }) => ({ link, game: undefined })) : tests;
  const followed = await follow(trials, input, told);
  return (
    followed && {
      ...given,
      problem: judge.problem,
      followed,
      isRight: isRight(followed.ending, answer ?? ''),
      hidesTruth: hidesAnswer && tests.some(({ game }) => game),
    }
  );
}
