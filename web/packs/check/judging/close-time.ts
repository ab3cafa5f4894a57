// A program whose counted time is over the limit by less than the count can be wrong.
import { filledIn } from '../../../core/i18n/failure.js';
import { inEachLanguage, type Translated } from '../../../core/i18n/language.js';
import { isRight } from './answers.js';
import { causeWords } from './cause-words.js';
import type { Finding, Runner } from './runner.js';

/** `tests` start with one that was out of time. It was close if a little more time would pass them all. */
export async function findCloseTime(
  runner: Runner,
  tests: { input: string; answer: string }[],
  limit: number,
): Promise<Translated<Finding> | undefined> {
  const { countError } = runner;
  if (!countError) return undefined;
  let longest = 0;
  for (const { input, answer } of tests) {
    const ending = await runner.run(input, limit * countError);
    if (!isRight(ending, answer)) return undefined;
    longest = Math.max(longest, ending.counted ?? 0);
  }
  // Or else it was the clock that stopped it.
  if (longest <= limit) return undefined;
  return inEachLanguage((language) => {
    const [seconds = '', allowed = '', error = ''] = [
      Math.ceil(10 * longest) / 10,
      limit,
      countError,
    ].map((number) => number.toLocaleString(language));
    return {
      id: 'too-slow',
      text: filledIn(causeWords[language].close, { seconds, limit: allowed, error }),
    };
  });
}
