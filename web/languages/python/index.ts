import { pythonLanguage } from '@codemirror/lang-python';
import { Editor } from '../editor.js';
import type { Tools } from '../tools.js';
import { WorkerRunner } from '../worker-runner.js';

/** The worker stops a program itself, unless one long call in the library holds it. */
const graceSeconds = 1;

export default {
  openEditor: (code, listener) => new Editor(pythonLanguage, code, listener),
  openMachine: (loading) =>
    new WorkerRunner<string>(
      new URL(/* @vite-ignore */ './worker.js', import.meta.url),
      graceSeconds,
      loading,
    ),
} satisfies Tools;
