// What the path of a program's file says about its pupil and its problem.

import { problemsWith } from '../../../core/problem/catalogue.js';
import { sourceExtension } from '../../check/judging/source-files.js';
import { tidyName } from '../handin/submission.js';

const judgedIds = (): string[] => problemsWith('check').map(({ id }) => id);

/** What editors call a new file or project, and what a pupil calls a solution. */
const usualNames =
  'main|solution|program|source|src|untitled|pythonProject|ConsoleApplication|решение';

/** Moodle's folder for a pupil's files. */
const moodleFolder = /([^/]+)_\d+_assignsubmission_/;

/** Without the “(1)” of a second download, and without last steps such as main.py. */
function stepsOf(path: string): string[] {
  const nobodysName = new RegExp(`^(${usualNames}|${judgedIds().join('|')})\\d*$`, 'i');
  const steps = path
    .replace(sourceExtension, '')
    .split('/')
    .map((step) => step.replace(/\.zip$/i, '').replace(/ \(\d+\)$/, ''));
  return steps.slice(
    0,
    1 +
      Math.max(
        0,
        steps.findLastIndex((step) => !nobodysName.test(step)),
      ),
  );
}

/** The folders that all the paths share are the class's, and no part of a name. */
export function pupilsNames(paths: string[]): string[] {
  let all = paths.map(stepsOf);
  while (all.some((steps) => steps.length > 1) && all.every(([first]) => first === all[0]?.[0]))
    all = all.map((steps) => steps.slice(1));
  return paths.map((path, i) =>
    tidyName(moodleFolder.exec(path)?.[1] || all[i]?.join('/') || path.replace(/.*\//, '')),
  );
}

export function problemInName(path: string): string | undefined {
  const words = path
    .replace(/.*\//, '')
    .toLowerCase()
    .split(/[^a-z]+/);
  return judgedIds().find((id) => words.includes(id));
}
