import type { Failure } from '../../../core/i18n/failure.js';
import { editorNames } from '../../../core/keys/keys.js';
import type { Context } from '../../../core/widgets/context.js';
import { Draft } from '../../check/page/draft.js';
import { judgedIdOf } from '../../check/page/posed.js';
import { keysOfSet } from '../../practice/exercise.js';
import { learner } from '../../practice/learner.js';
import { freshSession, spelled } from '../../practice/session.js';
import { openSet, progressName } from '../../practice/set.js';
import type { Work } from '../handin/submission.js';
import { sheets } from './sheets.js';

export interface OpenTask {
  /** Its title is empty unless it is to be handed in. */
  work: Work;
  hasWork(sitting: string): boolean;
}

/** The task that the keys name, or the failure of a key that is wrong. */
export function openTask({ keys, askNow }: Context): OpenTask | Failure {
  const title = keys.handin ?? '';
  if (keys.mode === 'practice') {
    const set = openSet(keys, askNow);
    if ('reason' in set) return set;
    const blank = ['', spelled(freshSession)];
    return {
      work: { title, problems: keys.problemIds, ...keysOfSet(set) },
      hasWork(sitting): boolean {
        const name = progressName(set, sitting);
        return !!sheets.get(name)?.typed.some(Boolean) || !blank.includes(learner.read(name));
      },
    };
  }
  const { value: seed, failure } = askNow(
    'readNumber',
    'seed',
    title ? keys.practiceSet.seed : '1',
  );
  const { value: id = '', failure: termsFailure } = judgedIdOf(keys);
  return (
    termsFailure ??
    failure ?? {
      work: { title, problems: [id], seed: String(seed) },
      hasWork: (sitting) =>
        Object.keys(editorNames).some((editor) => new Draft(id, editor, sitting).code.trim()),
    }
  );
}
