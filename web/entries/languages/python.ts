import { pythonLanguage } from '@codemirror/lang-python';
import { pyodideFiles } from '../../runners/python/file-names.js';
import { PythonMachine } from '../../runners/python/machine.js';
import { inPage } from '../../runners/workers/launch.js';
import { inSandbox } from '../../runners/workers/sandbox.js';
import { Editor } from '../../widgets/editor.js';
import type { Tools } from '../../widgets/languages/tools.js';

export default {
  openEditor: (code, listener) => new Editor(pythonLanguage, code, listener),
  openMachine: (loading, read) =>
    new PythonMachine(read ? inSandbox(read, pyodideFiles) : inPage('worker.js'), loading),
} satisfies Tools;
