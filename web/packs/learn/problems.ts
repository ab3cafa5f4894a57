import { byProblem } from '../../core/problem/catalogue.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Lesson } from './lesson.js';

const lessons = byProblem(
  import.meta.glob<Lesson>('../../problems/*/lesson/index.ts', { eager: true, import: 'lesson' }),
);

/** Learn opens only on a problem that has one. */
export const lessonOf = ({ id }: Problem): Lesson => lessons.get(id) as Lesson;
