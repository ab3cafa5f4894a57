// A teacher's own problem. Its id holds all of it but the story: “ring;reads=n,steps;asks=…”.
import { termKeys } from '../../../core/keys/link.js';
import { fieldsOf, type Problem } from '../../../core/problem/problem.js';
import type { Values } from '../../../core/problem/values.js';
import { attempt, type JudgeEngine } from '../../judge/engine.js';

export const maxStoryLength = 4000;

export const isPosed = (id: string): boolean => id.includes(';');

/** The problem that it is, or that it is posed on. */
export const baseOf = (id: string): string => id.replace(/;.*/s, '');

/** All the keys that can go into the id of a problem posed on this one. */
export const posingKeys = (problem: Problem): string[] => [
  ...fieldsOf(problem).map(({ key }) => key),
  ...termKeys,
];

/** The same for all keys that mean the same problem. Throws if they are wrong. */
export function posedId(engine: JudgeEngine, problem: Problem, keys: Values): string {
  // In a value, a semicolon separates as a comma does.
  const terms = posingKeys(problem).map(
    (key) => `;${key}=${keys[key]?.replace(/[;；]/g, ',') ?? ''}`,
  );
  return engine.judgedId(problem.id + terms.join(''));
}

/** The keys of a link to it. */
export function keysOfId(id: string): Values {
  return Object.fromEntries(`problem=${id}`.split(';').map((term) => term.split('=')));
}

/** Whether it is spelled as the id of a problem that has tests. */
export function isJudgedId(engine: JudgeEngine, id: string): boolean {
  return attempt(() => engine.judgedId(id)).value === id;
}
