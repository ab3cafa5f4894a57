import { html, nothing, type ReactiveController } from 'lit';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import type { Markup } from '../../../core/widgets/context.js';
import { progressBar } from '../../../core/widgets/controls.js';
import { alert } from '../../../core/widgets/notes.js';
import type { Panel } from '../../../core/widgets/panel.js';
import { agreeToDownload, mayDownload } from '../../check/runtimes/loading.js';
import { downloadQuestion, loadingWords } from '../../check/runtimes/question.js';
import { hasFolder } from '../../check/runtimes/site-files.js';
import { judgeEngine } from '../../judge/engine.js';
import type { Handed } from './entries.js';
import { editorOf, Marker, type RuntimeTrouble } from './marker.js';
import { setMark, tableContents } from './store.js';
import { tableWords } from './words.js';

interface Run {
  life: AbortController;
  done: number;
  /** The share of a runtime's files that has arrived, while they do. */
  loaded?: number | undefined;
}

/** The table's programs that wait for a mark, and the work on them. */
export class ProgramQueue implements ReactiveController {
  private run: Run | undefined;
  private readonly troubles = new Map<EditorId, RuntimeTrouble>();

  constructor(private readonly host: Panel) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  private get waiting(): Handed[] {
    return tableContents().handed.filter(
      (entry) => (!entry.mark || entry.isToRerun) && editorOf(entry),
    );
  }

  /** The runtimes that have programs waiting, and have given no trouble. */
  private get editors(): EditorId[] {
    const editors = new Set(this.waiting.flatMap((entry) => editorOf(entry) ?? []));
    return [...editors].filter((editor) => !this.troubles.has(editor));
  }

  private needsConsent(editor: EditorId): boolean {
    return hasFolder(editor) && !mayDownload(editor);
  }

  cancel(): void {
    this.run?.life.abort();
    this.run = undefined;
    this.host.requestUpdate();
  }

  /** Stops if the programs that were waiting have been removed, or marked in another tab. */
  dropUnneeded(): void {
    if (this.run && this.waiting.length === 0) this.cancel();
  }

  /** Programs that are added meanwhile are taken too. */
  async start(): Promise<void> {
    this.troubles.clear();
    if (this.run) return;
    const run: Run = { life: new AbortController(), done: 0 };
    this.run = run;
    const marker = new Marker(judgeEngine, run.life.signal, {
      loading: (share) => {
        run.loaded = share;
        this.host.requestUpdate();
      },
      marked: (program, mark) => {
        run.done++;
        setMark(program, mark);
      },
    });
    const next = (): EditorId | undefined => this.editors.find((one) => !this.needsConsent(one));
    for (let editor = next(); editor && this.run === run; editor = next()) {
      this.host.requestUpdate();
      const trouble = await marker.markAll(
        editor,
        this.waiting.filter((one) => editorOf(one) === editor),
      );
      if (trouble) this.troubles.set(editor, trouble);
    }
    if (this.run === run) this.cancel();
  }

  private progress({ done, loaded }: Run): Markup {
    const { context } = this.host;
    const all = done + this.waiting.length;
    const isLoading = done === 0 && loaded !== undefined;
    const text = isLoading ? context.say.loading : tableWords[context.language].progress(done, all);
    return html`<p class="note" role="status">${text}</p>
      ${progressBar(isLoading ? loaded : done / all, () => this.cancel(), context)}`;
  }

  status(): Markup {
    const { run, editors } = this;
    const { language } = this.host.context;
    const say = { ...loadingWords[language], ...tableWords[language] };
    const asked = editors.filter((editor) => this.needsConsent(editor));
    const agree = (): void => {
      asked.forEach(agreeToDownload);
      void this.start();
    };
    const troubles = [...this.troubles].filter(([editor]) =>
      this.waiting.some((one) => editorOf(one) === editor),
    );
    const isPaused =
      !run &&
      (editors.length > asked.length || troubles.some(([, trouble]) => trouble === 'failed'));
    return html`${asked.length > 0 ? downloadQuestion(asked, agree, language) : nothing}
      ${troubles.map(([editor, trouble]) => alert(say[trouble](editorNames[editor])))}
      ${run ? this.progress(run) : nothing}
      ${
        isPaused
          ? html`<div class="buttons remark">
            ${say.left(this.waiting.length)}<button type="button" @click=${() => this.start()}>${say.goOn}</button>
          </div>`
          : nothing
      }`;
  }
}
