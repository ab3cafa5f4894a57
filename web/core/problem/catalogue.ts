import { problemIds } from '../../problems/ids.js';
import type { Problem } from './problem.js';

const byFile = import.meta.glob<Problem>('./*/index.ts', { eager: true, import: 'problem' });

export const problems = problemIds.map((id) => byFile[`./${id}/index.ts`]) as [
  Problem,
  ...Problem[],
];

export function findProblem(id: string): Problem | undefined {
  return problems.find((problem) => problem.id === id);
}
