// What a teacher can hand out, as keys.
import type { SetKeys } from '../../judge/exercise.js';
import type { EditorId } from '../../keys/keys.js';
import type { Entries } from '../../keys/link.js';
import { fieldsOf } from '../../problems/problem.js';
import type { Context } from '../../widgets/panel.js';

export type Kind = 'screen' | 'picture' | 'question' | 'practice' | 'program';

export interface Choices {
  set: SetKeys;
  editor: EditorId;
}

export function offerOf(kind: Kind, { set, editor }: Choices, context: Context): Entries {
  const { keys, inputs, problem } = context;
  const hasInput = keys.mode === 'explore' || keys.mode === 'learn';
  const screen = Object.fromEntries(keys.entries(keys.usedKeys));
  const look = Object.fromEntries(keys.entries(['lang', 'theme', 'solutions']));
  // A further question, such as a first bolt to try, may hold the answer.
  const input = Object.fromEntries(
    fieldsOf(problem).flatMap(({ key, isQuestion }) =>
      isQuestion || !(key in inputs.values) ? [] : [[key, inputs.values[key]]],
    ),
  );
  const offers = {
    screen,
    picture: { ...(hasInput ? screen : { ...input, ...look }), view: 'figure' },
    question: { ...input, ...look, answer: 'hidden' },
    practice: { ...look, view: 'task', mode: 'practice', ...set },
    program: { ...look, view: 'task', mode: 'check', editor },
  };
  return Object.entries({ problem: problem.id, ...offers[kind] });
}
