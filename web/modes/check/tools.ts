import type { Loading } from '../../runners/workers/language-worker.js';
import type { Machine } from '../../runners/workers/machine.js';
import type { Editor, EditorListener } from '../../widgets/editor.js';

/**
 * What the workbench needs of a language. Each is built apart from entries/languages, into the
 * site's folder of its name, and is loaded only when a pupil asks for it.
 */
export interface Tools {
  openEditor(code: string, listener: EditorListener): Editor;
  openMachine(loading: Loading): Machine;
}
