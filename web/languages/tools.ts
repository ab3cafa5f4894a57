// What the workbench needs of a language. Each is built apart, into the site's folder of its name,
// and is loaded only when a pupil asks for it.
import type { Runner } from '../judge/runner.js';
import type { Editor, EditorListener } from './editor.js';
import type { Loading } from './language-worker.js';

export interface Machine {
  /** Runs this program until `signal` aborts. A runner made earlier must have been aborted. */
  runnerOf(code: string, maxOutputBytes: number, signal: AbortSignal): Runner;
  /** Loads the language, if that is not done. */
  ready(signal: AbortSignal): Promise<void>;
  endIfBusy(): void;
  end(): void;
}

export interface Tools {
  openEditor(code: string, listener: EditorListener): Editor;
  openMachine(loading: Loading): Machine;
}
