import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { wrongIncludes } from '../../scripts/layers.js';
import { writeFiles } from '../support/write-files.js';

const refused = [
  ['core/widgets', 'packs/check/page'],
  ['core/keys', 'problems/wheel'],
  ['core/element', 'entries'],
  ['core/canvas', 'core/queries'],
  ['core/engine', 'core/widgets'],
  ['packs/learn', 'packs/check/page'],
  ['packs/practice', 'packs/classroom/task'],
  ['packs/check/judging', 'problems/wheel'],
  ['packs/check/judging', 'packs/check/page'],
  ['problems/wheel', 'problems/sweets'],
  ['problems/wheel', 'packs/learn'],
  ['problems/wheel', 'problems/wheel/lesson'],
];
const allowed = [
  ['core/explore', 'core/widgets'],
  ['packs/classroom/marks', 'packs/check/judging'],
  ['packs/practice', 'core/widgets'],
  ['problems/wheel/lesson', 'packs/learn'],
  ['problems/wheel/lesson', 'problems/wheel'],
  ['entries', 'packs/classroom/task'],
];

test('the linter refuses an import that goes up or across, even of a type', () => {
  const folder = mkdtempSync(join(tmpdir(), 'circlework-'));
  writeFiles(
    folder,
    [...refused, ...allowed].flatMap(([from, to], i) => [
      [`web/${from}/a${i}.ts`, `import type { B } from './${posix.relative(from, to)}/b.js';`],
      [`web/${to}/b.ts`, 'export type B = 1;'],
    ]),
  );
  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [cruiser, 'web', '-T', 'json', '-c', resolve('.dependency-cruiser.cjs')];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  const blamed = JSON.parse(stdout).summary.violations.map(({ from }) => from);
  expect(new Set(blamed)).toEqual(new Set(refused.map(([from], i) => `web/${from}/a${i}.ts`)));
});

test.each([
  ['judge/a.cpp', 'problems/wheel/wheel.hpp'],
  ['problems/sweets/a.cpp', 'problems/josephus/josephus.hpp'],
  ['problems/wheel/solve.cpp', 'bindings/boundary.hpp'],
  ['problems/wheel/solve.cpp', 'judge/problem.hpp'],
  ['problems/wheel/bindings.cpp', 'problems/wheel/judge/judge.hpp'],
])('%s may not include %s', (path, target) => {
  expect(wrongIncludes(path, `#include "${target}"`)).toEqual([expect.stringContaining(path)]);
});

test.each([
  ['problems/wheel/bindings.cpp', 'bindings/boundary.hpp'],
  ['problems/wheel/judge/suite.cpp', 'judge/problem.hpp'],
])('%s may include %s', (path, target) => {
  expect(wrongIncludes(path, `#include "${target}"`)).toEqual([]);
});
