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
import { editorOf, Marker, type RuntimeTrouble, type Stage } from './marker.js';
import { setMark, tableContents } from './store.js';
import { tableWords } from './words.js';

interface Run {
  life: AbortController;
  marker: Marker;
  /** How many have got their scores, and how many of those their causes afterwards. */
  done: Record<Stage, number>;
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

  private get runnable(): Handed[] {
    const editors = this.editors.filter((editor) => !this.needsConsent(editor));
    return this.waiting.filter((one) => editors.some((editor) => editor === editorOf(one)));
  }

  /** Causes are looked for only once every score is there, so that they take no core from a score. */
  private mostUrgent(marker: Marker): Handed[] {
    const { runnable } = this;
    const unscored = runnable.filter((one) => !marker.hasScored(one));
    return unscored.length > 0 ? unscored : runnable;
  }

  /** Gives each of the most urgent programs that are like `first` once, for as long as there are such. */
  private batchOf(first: Handed, marker: Marker): () => Handed | undefined {
    const kindOf = (program: Handed): string => `${editorOf(program)} ${marker.hasScored(program)}`;
    const [kind, taken] = [kindOf(first), new Set<string>()];
    return () => {
      const next = this.mostUrgent(marker).find(
        (one) => kindOf(one) === kind && !taken.has(one.id),
      );
      if (next) taken.add(next.id);
      return next;
    };
  }

  /** Programs that are added meanwhile are taken too. */
  async start(): Promise<void> {
    this.troubles.clear();
    if (this.run) return;
    const life = new AbortController();
    const marker = new Marker(judgeEngine, life.signal, {
      loading: (share) => {
        run.loaded = share;
        this.host.requestUpdate();
      },
      marked: (program, mark, stage) => {
        run.done[stage]++;
        setMark(program, mark, !marker.hasScored(program));
      },
    });
    const run: Run = { life, marker, done: { score: 0, causes: 0 } };
    this.run = run;
    while (this.run === run) {
      const [first] = this.mostUrgent(marker);
      if (!first) return this.cancel();
      this.host.requestUpdate();
      const editor = editorOf(first) as EditorId;
      const trouble = await marker.markAll(editor, this.batchOf(first, marker));
      if (trouble) this.troubles.set(editor, trouble);
    }
  }

  private progress({ marker, done, loaded }: Run): Markup {
    const { context } = this.host;
    const say = tableWords[context.language];
    const waiting = this.runnable;
    const unscored = waiting.filter((one) => !marker.hasScored(one)).length;
    const [finished, left, words] =
      unscored > 0
        ? [done.score, unscored, say.progress]
        : [done.causes, waiting.length, say.explaining];
    const isLoading = done.score === 0 && loaded !== undefined;
    const text = isLoading ? context.say.loading : words(finished, finished + left);
    return html`<p class="note" role="status">${text}</p>
      ${progressBar(isLoading ? loaded : finished / (finished + left), () => this.cancel(), context)}`;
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
    const left = this.waiting.every(({ mark }) => mark) ? say.leftToRerun : say.left;
    const isPaused =
      !run &&
      (editors.length > asked.length || troubles.some(([, trouble]) => trouble === 'failed'));
    return html`${asked.length > 0 ? downloadQuestion(asked, agree, language) : nothing}
      ${troubles.map(([editor, trouble]) => alert(say[trouble](editorNames[editor])))}
      ${run ? this.progress(run) : nothing}
      ${
        isPaused
          ? html`<div class="buttons remark">
            ${left(this.waiting.length)}<button type="button" @click=${() => this.start()}>${say.goOn}</button>
          </div>`
          : nothing
      }`;
  }
}
