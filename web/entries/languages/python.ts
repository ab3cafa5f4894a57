import { pythonLanguage } from '@codemirror/lang-python';
import type { Tools } from '../../modes/check/tools.js';
import { PythonMachine } from '../../runners/python/machine.js';
import { Editor } from '../../widgets/editor.js';

export default {
  openEditor: (code, listener) => new Editor(pythonLanguage, code, listener),
  openMachine: (loading) => new PythonMachine(loading),
} satisfies Tools;
