// What this build has. The entries fill it in, so that the core names no problem and no pack.
import type { Problem } from './problem.js';

/** The modes that need more of a problem than its solver and its picture. */
export type OptionalMode = 'learn' | 'practice' | 'check';

/** In the order of the tabs. */
export const problems: Problem[] = [];

/** The ids of the problems that each optional mode serves. */
export const served: Record<OptionalMode, string[]> = { learn: [], practice: [], check: [] };

export function findProblem(id: string): Problem | undefined {
  return problems.find((problem) => problem.id === id);
}

export function problemsWith(mode: OptionalMode): Problem[] {
  return problems.filter((problem) => has(problem, mode));
}

export function has({ id }: Pick<Problem, 'id'>, mode: OptionalMode): boolean {
  return served[mode].includes(id);
}

/** Takes what `import.meta.glob` has found under web/problems, and keys it by the problem's id. */
export function byProblem<Part>(files: Record<string, Part>): Map<string, Part> {
  const idIn = (path: string): string => /problems\/(\w+)/.exec(path)?.[1] ?? '';
  return new Map(Object.entries(files).map(([path, part]) => [idIn(path), part]));
}
