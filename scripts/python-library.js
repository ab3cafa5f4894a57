// Python's library for the page, with the modules that every start imports compiled ahead.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide, version } from 'pyodide';
import { cached } from './setup/cache.js';
import { root } from './setup/shell.js';

const fileName = 'python_stdlib.zip';

/** @returns {Promise<string>} The file that takes the place of Pyodide's own. */
export async function setUpPythonLibrary() {
  const script = readFileSync(join(root, 'scripts/precompile.py'), 'utf8');
  const hash = createHash('sha256').update(script).digest('hex').slice(0, 12);
  const words = { doing: 'Precompiling the Python library', advice: 'It needs no network.' };
  const folder = await cached(`python-library-${version}-${hash}`, words, async (target) => {
    // The order within a compiled set follows the seed, and every build should give the same bytes.
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
    pyodide.runPython(script);
    mkdirSync(target, { recursive: true });
    writeFileSync(join(target, fileName), pyodide.FS.readFile(fileName));
  });
  return join(folder, fileName);
}
