// Tells the core which problems there are, and which parts each has. It imports none of those parts.
import { byProblem, problems, served } from '../core/problem/catalogue.js';
import type { Problem } from '../core/problem/problem.js';
import { problemIds } from '../problems/ids.js';

const solved = byProblem(
  import.meta.glob<Problem>('../problems/*/index.ts', { eager: true, import: 'problem' }),
);
problems.push(...problemIds.flatMap((id) => solved.get(id) ?? []));

const parts = Object.keys(import.meta.glob('../problems/*/{lesson/index,practice,judge}.ts'));
const idsWith = (part: string): string[] =>
  problemIds.filter((id) => parts.includes(`../problems/${id}/${part}.ts`));
served.learn = idsWith('lesson/index');
served.practice = idsWith('practice');
served.check = idsWith('judge');
