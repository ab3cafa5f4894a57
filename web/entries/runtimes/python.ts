import { pythonLanguage } from '@codemirror/lang-python';
import { pyodideFiles } from '../../packs/check/runners/python/file-names.js';
import { PythonMachine } from '../../packs/check/runners/python/machine.js';
import { inPage, type Launch } from '../../packs/check/runners/workers/launch.js';
import { inSandbox } from '../../packs/check/runners/workers/sandbox.js';
import { Editor } from '../../packs/check/runtimes/editor.js';
import type { Tools } from '../../packs/check/runtimes/tools.js';

/** Shared, so that Python is read once however many machines there are. */
let sandbox: Launch | undefined;

export default {
  openEditor: (code, listener) => new Editor(pythonLanguage, code, listener),
  openMachine(loading, read) {
    if (!read) return new PythonMachine(inPage('worker.js'), loading);
    sandbox ??= inSandbox(read, pyodideFiles);
    return new PythonMachine(sandbox, loading);
  },
} satisfies Tools;
