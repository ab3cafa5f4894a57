import { cppLanguage } from '@codemirror/lang-cpp';
import { CppMachine } from '../../packs/check/runners/cpp/machine.js';
import { inPage } from '../../packs/check/runners/workers/launch.js';
import { inSandbox } from '../../packs/check/runners/workers/sandbox.js';
import { Editor } from '../../packs/check/runtimes/editor.js';
import type { Tools } from '../../packs/check/runtimes/tools.js';

export default {
  openEditor: (code, listener) => new Editor(cppLanguage, code, listener),
  // The compiler only reads a program, so it needs no sandbox.
  openMachine: (loading, read) =>
    new CppMachine(
      inPage('compiler.js'),
      read ? inSandbox(read, []) : inPage('worker.js'),
      loading,
    ),
} satisfies Tools;
