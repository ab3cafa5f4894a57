/** What Python's worker loads. */
export const pyodideFiles = ['pyodide.asm.wasm', 'python_stdlib.zip', 'pyodide-lock.json'];

/** All of the site's python/ folder. */
export const pythonFiles = ['index.js', 'worker.js', ...pyodideFiles, 'NOTICES.txt'];
