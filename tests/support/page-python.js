// The page's Python, loaded in this process and not in a browser's worker.
import { resolve } from 'node:path';
import { loadPyodide } from 'pyodide';
import { Interpreter } from '../../web/packs/check/runners/python/interpreter.ts';
import { maxTraceBytes } from '../../web/packs/check/runners/rules.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';

export const startPyodide = () =>
  loadPyodide({ jsglobals: {}, stdLibURL: resolve('dist/site/python/python_stdlib.zip') });

export const python = new Interpreter(await startPyodide());

/** It serves until the next one is made. */
export function pythonRunner(code, outputLimit) {
  python.load(code);
  const run = async (input, seconds, more) =>
    python.run({ input, seconds, maxOutputBytes: outputLimit(input), ...more }, new Pace(() => {}));
  return {
    source: { code, writtenIn: 'python' },
    run,
    record: (input, seconds, following) =>
      run(input, seconds, { following, maxOutputBytes: maxTraceBytes }),
  };
}
