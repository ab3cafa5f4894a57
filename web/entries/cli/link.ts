// A link in place of a problem's name.
import { refusal } from '../../core/engine/errors.js';
import { parseFragment, termKeys } from '../../core/keys/link.js';
import { findProblem } from '../../core/problem/catalogue.js';
import { posedId } from '../../packs/check/judging/posed.js';
import type { JudgeEngine } from '../../packs/judge/engine.js';

export interface Named {
  id: string;
  seed: string | undefined;
}

/** `text` is a name, a whole link or its part after “#”, also as it is copied out of HTML. */
export function problemNamed(engine: JudgeEngine, text: string): Named {
  const fragment = text
    .trim()
    .replace(/^[^#]*#/, '')
    .replaceAll('&amp;', '&');
  const keys = Object.fromEntries(
    parseFragment(fragment.includes('=') ? fragment : `problem=${fragment}`),
  );
  if (!keys.problem) throw refusal('syntax', 'missing', 'problem');
  const problem = findProblem(keys.problem);
  if (problem?.isPosable && !termKeys.some((key) => keys[key]))
    throw refusal('syntax', 'needs-link', 'problem', { text: problem.id });
  return {
    id: problem?.isPosable ? posedId(engine, problem, keys) : keys.problem,
    seed: keys.seed || undefined,
  };
}
