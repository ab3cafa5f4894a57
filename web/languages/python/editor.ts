import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The colours are the element's, so the editor follows its theme.
const theme = EditorView.theme({
  '&': {
    border: '1px solid var(--muted)',
    borderRadius: '6px',
    background: 'var(--surface)',
    overflow: 'hidden',
    maxHeight: '28em',
  },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'ui-monospace, monospace' },
  '.cm-content': { minHeight: '12em', caretColor: 'var(--text)' },
  '.cm-gutters': { background: 'none', color: 'var(--muted)', borderColor: 'var(--line)' },
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--liked)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export class Editor {
  /** Has a shadow root of its own, so the editor's styles move with it. */
  readonly element = document.createElement('div');
  private readonly view: EditorView;
  private readonly labelling = new Compartment();
  private label = '';

  constructor(code: string, edited: (code: string) => void, check: () => void) {
    const root = this.element.attachShadow({ mode: 'open' });
    function run(): boolean {
      check();
      return true;
    }
    this.view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        pythonLanguage,
        indentUnit.of('    '),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        history(),
        theme,
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        keymap.of([{ key: 'Mod-Enter', run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        // A dropped file is a results file for the panel, and must not land in the program.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) edited(update.state.doc.toString());
        }),
        this.labelling.of([]),
      ],
    });
    requestAnimationFrame(() => this.view.focus());
  }

  setLabel(label: string): void {
    if (label === this.label) return;
    this.label = label;
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.view.dispatch({ effects: this.labelling.reconfigure(attributes) });
  }
}
