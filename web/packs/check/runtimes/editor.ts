import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  type Language,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, type Text } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';

// The colours are the element's, so the editor follows its theme.
const theme = EditorView.theme({
  '&': {
    border: '1px solid var(--muted)',
    borderRadius: '6px',
    background: 'var(--surface)',
    overflow: 'hidden',
    height: 'var(--editor-height)',
    resize: 'vertical',
  },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'ui-monospace, monospace' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.blamed': {
    boxShadow: 'inset 3px 0 var(--alert)',
    textDecoration: 'underline wavy var(--alert)',
  },
  '.cm-gutters': { background: 'none', color: 'var(--muted)', borderColor: 'var(--line)' },
});

/** The classes are those of a lesson's listing. */
const tokenKinds = [
  {
    tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction],
    class: 'hljs-keyword',
    style: { color: 'var(--accent)' },
  },
  { tag: tags.string, class: 'hljs-string', style: { color: 'var(--good)' } },
  {
    tag: [tags.number, tags.bool, tags.null],
    class: 'hljs-number',
    style: { color: 'var(--liked)' },
  },
  {
    tag: tags.comment,
    class: 'hljs-comment',
    style: { color: 'var(--muted)', fontStyle: 'italic' },
  },
];

const colours = HighlightStyle.define(tokenKinds.map(({ tag, style }) => ({ tag, ...style })));

export type Token = [text: string, classes: string];

export interface EditorListener {
  edited(code: string): void;
  check(): void;
  run(): void;
}

export class Editor {
  /** Has a shadow root of its own, so the editor's styles move with it. */
  readonly element = document.createElement('div');
  private readonly view: EditorView;
  private readonly labelling = new Compartment();
  private readonly marking = new Compartment();
  private label = '';
  private blamed = '';

  constructor(
    private readonly language: Language,
    code: string,
    listener: EditorListener,
  ) {
    const root = this.element.attachShadow({ mode: 'open' });
    const command = (name: 'check' | 'run') => (): boolean => {
      listener[name]();
      return true;
    };
    this.view = new EditorView({
      doc: code,
      root,
      parent: root,
      extensions: [
        language,
        indentUnit.of('    '),
        indentOnInput(),
        bracketMatching(),
        lineNumbers(),
        history(),
        theme,
        syntaxHighlighting(colours),
        EditorView.lineWrapping,
        keymap.of([
          { key: 'Mod-Enter', run: command('check'), shift: command('run') },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        // A dropped file is a results file for the panel, and must not land in the program.
        EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
        EditorView.updateListener.of((update) => {
          if (update.docChanged) listener.edited(update.state.doc.toString());
        }),
        this.labelling.of([]),
        this.marking.of([]),
      ],
    });
  }

  /** As an edit, so that Undo brings back what was there. */
  setCode(code: string): void {
    const { doc } = this.view.state;
    if (code === doc.toString()) return;
    this.view.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }

  /** Line by line. */
  tokensOf(code: string): Token[][] {
    const lines: Token[][] = [[]];
    highlightCode(
      code,
      this.language.parser.parse(code),
      tagHighlighter(tokenKinds),
      (...token) => lines.at(-1)?.push(token),
      () => lines.push([]),
    );
    return lines;
  }

  /** Marks the lines that a report points at, from 1, and brings the first into sight. */
  blame(lines: number[]): void {
    if (lines.join() === this.blamed) return;
    this.blamed = lines.join();
    const { view } = this;
    const mark = Decoration.line({ class: 'blamed' });
    const startsIn = (doc: Text): number[] =>
      lines.filter((line) => line <= doc.lines).map((line) => doc.line(line).from);
    const marks = EditorView.decorations.compute(['doc'], ({ doc }) =>
      Decoration.set(
        startsIn(doc).map((start) => mark.range(start)),
        true,
      ),
    );
    view.dispatch({ effects: this.marking.reconfigure(marks) });
    const [first] = startsIn(view.state.doc);
    if (first === undefined) return;
    // By hand, since the editor's own way would scroll the page from the report as well.
    const { top, bottom } = view.lineBlockAt(first);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  setLabel(label: string): void {
    if (label === this.label) return;
    this.label = label;
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    this.view.dispatch({ effects: this.labelling.reconfigure(attributes) });
  }
}
