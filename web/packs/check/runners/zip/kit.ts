// What a pupil needs to run a solution where there is no network and no Node.
import licence from '../../../../../LICENSE?raw';
import type { Judge } from '../../judging/judge.js';
import { keptErrorBytes } from '../../judging/runner.js';
import { type Files, padded } from '../../judging/test-files.js';
import allHeaders from '../gnu/bits/stdc++.h?raw';
import * as rules from '../rules.js';
import javaAsUtf8 from '../text/AsUtf8.java?raw';
import pythonAsUtf8 from '../text/as_utf8.py?raw';

const scripts = import.meta.glob<string>('./*.{sh,bat,ps1}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const kitCommands = 'sh run.sh solution.cpp\nsh run.sh solution.py\n.\\run.bat solution.pas';

/** What each {name} in a script stands for. */
function valuesFor(judge: Judge): Record<string, unknown> {
  const { programCaps, compilerCaps, stackBytes } = rules;
  return {
    ...rules,
    heading: `${judge.problem} ${judge.seed}`,
    limit: judge.suite.maxOutputBytes,
    seconds: judge.suite.seconds,
    kept: keptErrorBytes,
    memoryKb: programCaps.memoryBytes / 1024,
    diskKb: programCaps.diskBytes / 1024,
    compilerMemoryKb: compilerCaps.memoryBytes / 1024,
    compilerDiskKb: compilerCaps.diskBytes / 1024,
    stackKb: stackBytes / 1024,
    stackHex: stackBytes.toString(16),
  };
}

export function kitFiles(judge: Judge, instructions: string[]): Files {
  const values = valuesFor(judge);
  const forWindows = (text: string): string => text.replaceAll('\n', '\r\n');
  const files: Files = new Map([
    // The mark makes an old Notepad read UTF-8.
    ['README.txt', forWindows(`\uFEFF${instructions.join('\n\n')}\n`)],
    ['tools/LICENSE.txt', forWindows(licence)],
    ['tools/gnu/bits/stdc++.h', allHeaders],
    ['tools/as_utf8.py', pythonAsUtf8],
    ['tools/AsUtf8.java', javaAsUtf8],
  ]);
  for (const [path, script] of Object.entries(scripts)) {
    const name = path.slice('./'.length);
    const text = script.replace(/(?<!\$)\{(\w+)\}/g, (_, key) => [values[key]].flat().join(' '));
    files.set(
      name.startsWith('run.') ? name : `tools/${name}`,
      name.endsWith('.sh') ? text : forWindows(text),
    );
  }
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
