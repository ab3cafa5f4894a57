// A teacher's own problem in the page: which one the keys name, and its statement.
import { refusal } from '../../../core/engine/errors.js';
import type { Failure } from '../../../core/i18n/failure.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Keys } from '../../../core/keys/keys.js';
import type { Markup } from '../../../core/widgets/context.js';
import { statementCard, statementWords } from '../../../core/widgets/statement.js';
import { type Attempt, attempt, judgeEngine } from '../../judge/engine.js';
import type { Judge } from '../judging/judge.js';
import { keysOfId, maxStoryLength, posedId } from '../judging/posed.js';
import { posingOf } from '../judging/problems.js';
import { shownStart } from '../judging/shown.js';
import { checkWords } from './words.js';

export function storyFailure(story: string): Failure | undefined {
  const { length } = [...story];
  const details = { length: String(length), limit: String(maxStoryLength) };
  return length > maxStoryLength
    ? refusal('too-large', 'story-too-long', 'story', details)
    : undefined;
}

/** The id of the problem whose tests the keys ask for. */
export function judgedIdOf(keys: Keys): Attempt<string> {
  if (!keys.isPosed) return { value: keys.problem.id };
  const failure = storyFailure(keys.get('story') ?? '');
  return failure
    ? { failure }
    : attempt(() => posedId(judgeEngine, keys.problem, Object.fromEntries(keys.entries())));
}

/** The rules follow the story, since they say exactly what the tests expect. */
export function posedStatement(judge: Judge, story: string, language: Language): Markup {
  const { problem, suite, samples } = judge;
  const { rules, ...formats } = posingOf(problem).describe(
    keysOfId(problem),
    suite.format,
    language,
  );
  const paragraphs = story.split(/[\r\n]+/).filter((line) => line.trim());
  const lead = paragraphs.length > 0 ? checkWords[language].inShort : '';
  return statementCard(
    {
      ...suite,
      ...formats,
      name: statementWords[language].statement,
      story: [...paragraphs, lead + rules],
      samples: samples.map((input) => [input, shownStart(judge.answerTo(input))]),
    },
    language,
  );
}
