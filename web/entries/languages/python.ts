import { pythonLanguage } from '@codemirror/lang-python';
import type { Tools } from '../../modes/check/tools.js';
import { WorkerRunner } from '../../runners/workers/worker-runner.js';
import { Editor } from '../../widgets/editor.js';

export default {
  openEditor: (code, listener) => new Editor(pythonLanguage, code, listener),
  openMachine: (loading) =>
    new WorkerRunner<string>(new URL(/* @vite-ignore */ './worker.js', import.meta.url), loading),
} satisfies Tools;
