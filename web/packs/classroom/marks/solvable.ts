import { problemsWith } from '../../../core/problem/catalogue.js';
import type { Context } from '../../../core/widgets/context.js';
import { judgedIdOf } from '../../check/page/posed.js';
import { tableWords } from './words.js';

export interface Solvable {
  id: string;
  title: string;
}

/** The problems that a program's file can be marked for, with the teacher's own if one is open. */
export function solvables({ keys, language }: Context): Solvable[] {
  const own = keys.isPosed ? judgedIdOf(keys).value : undefined;
  return [
    ...(own ? [{ id: own, title: tableWords[language].ownProblem }] : []),
    ...problemsWith('check').map(({ id, words }) => ({ id, title: words[language].title })),
  ];
}
