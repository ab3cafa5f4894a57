import { cppLanguage } from '@codemirror/lang-cpp';
import { Editor } from '../editor.js';
import type { Tools } from '../tools.js';
import { CppMachine } from './machine.js';

export default {
  openEditor: (code, listener) => new Editor(cppLanguage, code, listener),
  openMachine: (loading) => new CppMachine(loading),
} satisfies Tools;
