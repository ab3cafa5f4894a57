import type { Machine } from '../runners/workers/machine.js';
import type { Loading } from '../runners/workers/runtime-worker.js';
import type { ReadFile } from '../runners/workers/sandbox.js';
import type { Editor, EditorListener } from './editor.js';

/**
 * What the page needs of a runtime. Each is built apart from entries/runtimes, into the site's
 * folder of its name, and is loaded only when someone asks for it.
 */
export interface Tools {
  openEditor(code: string, listener: EditorListener): Editor;
  /** With `read`, programs run in a sandbox, which gets the runtime's files from it. */
  openMachine(loading: Loading, read?: ReadFile): Machine;
}
