// The lessons' programs.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load } from '../../dist/lib/index.js';
import { problemsWith } from '../../web/core/problem/catalogue.ts';
import { lessonOf } from '../../web/packs/learn/problems.ts';
import { checkBriefly, engine } from '../support/brief-check.js';
import { sampled } from '../support/long-pass.js';

const { solve, sweets } = await load();
const hasPascal = !spawnSync('fpc', ['-iV']).error;
const sourceOf = (id, kind, extension) =>
  `web/problems/${id}/lesson/solutions/${kind}.${extension}`;

const programs = problemsWith('learn').flatMap(({ id, samples }) => {
  const lesson = lessonOf({ id });
  return Object.entries(lesson.scores).map(([name, score]) => ({
    id,
    samples,
    lesson,
    name,
    score,
  }));
});

function commandOf(id, kind, extension) {
  const source = sourceOf(id, kind, extension);
  if (extension === 'py') return ['python3', source];
  const folder = `build/solutions/${id}-${extension}`;
  mkdirSync(folder, { recursive: true });
  if (extension === 'cpp')
    execFileSync('g++', ['-O2', '-Wall', '-Werror', source, '-o', `${folder}/${kind}`]);
  else execFileSync('fpc', ['-O2', '-Sew', '-Cro', `-FE${folder}`, source]);
  return [`${folder}/${kind}`];
}

const run = ([program, ...args], input) => execFileSync(program, args, { input, encoding: 'utf8' });

/** Besides the samples. */
const smallInputs = {
  wheel: ['3 0 0\n', '7 100 6\n', '99991 99999 5\n'],
  cinema: ['1\n1\n0\n', '7\n5\n36\n', '99991\n100003\n1000000\n'],
  sweets: ['3\n1 1\n1\n9 9\n100000010\n8 1\n00000000\n', `1\n5000 777\n${'0110'.repeat(1250)}\n`],
  josephus: ['1 1\n', '10 1\n', '5 7\n', '20000 19999\n'],
};

test.each(problemsWith('check'))(
  'the samples in the statement of $id are among its tests',
  ({ id, samples }) => {
    const { inputs } = engine.makeSuite(id, 1n);
    expect(inputs).toEqual(expect.arrayContaining(samples));
  },
);

describe.each(['cpp', 'py', 'pas'])('in %s', (extension) => {
  const inDialect = test.skipIf(extension === 'pas' && !hasPascal);

  // A slow program waits out its limit in any dialect, and Python is slow to start for each test.
  inDialect.each(sampled(programs, ({ score }) => (score === 100) !== (extension === 'py')))(
    '$name of $id scores $score, as its lesson says',
    async ({ id, name, score }) => {
      const path = sourceOf(id, name, extension);
      const report = await checkBriefly(id, path, readFileSync(path, 'utf8'));
      expect(report).toMatchObject({ isSettled: true, points: score });
    },
  );

  inDialect.each(programs)('$name of $id is right on small inputs', ({ id, name, samples }) => {
    const command = commandOf(id, name, extension);
    for (const input of [...samples.slice(0, 3), ...(smallInputs[id] ?? [])])
      expect(run(command, input)).toBe(solve(id, input));
  });

  inDialect('the fast solution of sweets reaches 10^18', () => {
    const n = 10n ** 18n;
    const answer = sweets.eaten({ n, k: 1000, liked: '4-6, 9' });
    expect(run(commandOf('sweets', 'fast', extension), `1\n${n} 1000\n000111001\n`)).toBe(
      `${answer}\n`,
    );
  });

  test.each(programs)(
    '$name of $id has the comments that its trace and its Russian count on',
    ({ id, name, lesson }) => {
      const commentsIn = (one) =>
        readFileSync(sourceOf(id, name, one), 'utf8').match(/(?<=^ *(?:\/\/|#) ).*/gm);
      expect(commentsIn(extension)).toEqual(commentsIn('py'));
      expect(commentsIn(extension)).toHaveLength(lesson.words.ru.programs[name].comments.length);
    },
  );
});
