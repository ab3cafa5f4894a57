import { expect, test } from 'vitest';
import { wrongImports } from '../../scripts/layers.js';

test.each([
  ['web/widgets/a.ts', "import type { A } from '../modes/check/check.js';"],
  ['web/modes/check/a.ts', "import '../explore/explore.js';"],
  ['web/problems/wheel/a.ts', "import { look } from '../sweets/look.js';"],
  ['web/problems/wheel/a.ts', "import { problems } from '../index.js';"],
  ['web/problems/shared/problem.ts', "export { words } from '../wheel/words.js';"],
  ['web/canvas/a.ts', "await import('../queries/query.js');"],
  ['web/judge/a.ts', "import { words } from '../problems/wheel/words.js';"],
  ['web/misc/a.ts', ''],
  ['cpp/judge/a.cpp', '#include "problems/wheel/wheel.hpp"'],
  ['cpp/problems/sweets/a.cpp', '#include "problems/josephus/josephus.hpp"'],
  ['cpp/problems/wheel/solve.cpp', '#include "bindings/boundary.hpp"'],
])('%s may not have %j', (path, text) => {
  expect(wrongImports(path, text)).toEqual([expect.stringContaining(path)]);
});

test.each([
  ['web/modes/check/a.ts', "import { A } from '../../widgets/panel.js'; import './words.js';"],
  ['web/problems/wheel/a.ts', "import { numbers } from '../shared/values.js';"],
  ['web/entries/library/api.ts', "import { x } from '../../problems/ids.js';"],
  ['cpp/problems/wheel/bindings.cpp', '#include "bindings/boundary.hpp"'],
])('%s may have %j', (path, text) => {
  expect(wrongImports(path, text)).toEqual([]);
});
