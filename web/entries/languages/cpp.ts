import { cppLanguage } from '@codemirror/lang-cpp';
import type { Tools } from '../../modes/check/tools.js';
import { CppMachine } from '../../runners/cpp/machine.js';
import { Editor } from '../../widgets/editor.js';

export default {
  openEditor: (code, listener) => new Editor(cppLanguage, code, listener),
  openMachine: (loading) => new CppMachine(loading),
} satisfies Tools;
