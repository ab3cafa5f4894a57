// What a pupil needs to run a solution where there is no network and no Node.
import type { Judge } from '../../judge/judge.js';
import { keptErrorBytes } from '../../judge/runner.js';
import { type Files, padded } from '../../judge/test-files.js';
import batchScript from './run.bat?raw';
import shellScript from './run.sh?raw';

export const kitCommands =
  'sh run.sh ./a.out\nsh run.sh python3 solution.py\n.\\run.bat solution.exe\n.\\run.bat python solution.py';

export function kitFiles(judge: Judge, instructions: string[]): Files {
  const filled = (script: string, lineEnd: string): string =>
    script
      .replace('{heading}', `${judge.problem} ${judge.seed}`)
      .replaceAll('{limit}', String(judge.maxOutputBytes))
      .replaceAll('{seconds}', String(judge.suite.seconds))
      .replaceAll('{kept}', String(keptErrorBytes))
      .replace(/\r?\n/g, lineEnd);
  const files: Files = new Map([
    // The mark makes an old Notepad read UTF-8.
    ['README.txt', filled(`\uFEFF${instructions.join('\n\n')}\n`, '\r\n')],
    ['run.sh', filled(shellScript, '\n')],
    ['run.bat', filled(batchScript, '\r\n')],
  ]);
  const folders = {
    tests: judge.suite.inputs,
    small: judge.smallInputs(),
    layouts: judge.plainLayouts(),
  };
  for (const [folder, inputs] of Object.entries(folders)) {
    for (const [i, input] of inputs.entries()) files.set(`${folder}/${padded(i + 1, 3)}.in`, input);
  }
  return files;
}
