// Built apart, into the site's python/ folder, and loaded only when a pupil asks for it.
import { pythonLanguage } from '@codemirror/lang-python';
import { Editor, type EditorListener } from '../editor.js';
import { WorkerRunner } from '../worker-runner.js';

export function openEditor(code: string, listener: EditorListener): Editor {
  return new Editor(pythonLanguage, code, listener);
}

export function openRunner(loading: (share: number | undefined) => void): WorkerRunner {
  return new WorkerRunner(new URL(/* @vite-ignore */ './worker.js', import.meta.url), loading);
}
