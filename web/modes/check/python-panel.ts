import { html, nothing } from 'lit';
import type { Language } from '../../i18n/language.js';
import type { Judge, Report } from '../../judge/judge.js';
import { Draft } from '../../languages/draft.js';
import type * as Tools from '../../languages/python/index.js';
import { alert, type Markup } from '../../widgets/notes.js';
import { checkWords } from './words.js';

/** How many times the problem's time limit Python gets in a browser. */
const timeFactor = 5;

/** Beside the script, if that is on the page's own site. A sandbox's or a file's origin is "null". */
function findFolder(): string | undefined {
  const script = document.currentScript as HTMLScriptElement | null;
  const address = import.meta.env.DEV ? location.href : script?.src;
  const isOwn = address?.startsWith('http') && new URL(address).origin === self.origin;
  return isOwn ? new URL('python/', address).href : undefined;
}

const folder = findFolder();
let failedImports = 0;

async function importTools(): Promise<typeof Tools> {
  // A browser remembers that an address failed, so the next try needs another.
  const address = `${folder}index.js${failedImports > 0 ? `#${failedImports}` : ''}`;
  try {
    return await import(/* @vite-ignore */ address);
  } catch (error) {
    failedImports += 1;
    throw error;
  }
}

/** One problem's editor, and the checking of what it holds. */
export class PythonPanel {
  private readonly draft: Draft;
  private editor: Tools.Editor | undefined;
  private python: Tools.Python | undefined;
  private progress: Tools.Progress | undefined;
  private hasFailed = false;
  /** The work under way. Whatever was started before it no longer counts. */
  private job: object | undefined;

  constructor(
    problem: string,
    private readonly changed: () => void,
    private readonly makeJudge: () => Judge | undefined,
    private readonly show: (report: Report | undefined) => void,
  ) {
    this.draft = new Draft(problem);
  }

  stop(): void {
    this.python?.end();
    if (this.job) this.changed();
    this.job = this.progress = undefined;
  }

  private async perform(work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const job = {};
    const isCurrent = (): boolean => this.job === job;
    this.job = job;
    this.hasFailed = false;
    this.setProgress({ stage: 'loading', share: 0 });
    try {
      await work(isCurrent);
    } catch {
      if (isCurrent()) this.hasFailed = true;
    }
    if (isCurrent()) this.job = this.progress = undefined;
    this.changed();
  }

  private setProgress(progress: Tools.Progress): void {
    this.progress = progress;
    this.changed();
  }

  private open(): void {
    void this.perform(async (isCurrent) => {
      const { Editor, Python } = await importTools();
      if (!isCurrent()) return;
      const edited = (code: string): void => {
        this.draft.write(code);
        this.changed();
      };
      this.editor = new Editor(this.draft.code, edited, () => this.check());
      this.python = new Python((progress) => this.setProgress(progress));
      this.changed();
      await this.python.prepare();
    });
  }

  private check(): void {
    const judge = this.makeJudge();
    const { python } = this;
    if (!judge || !python || python.isChecking) return;
    this.show(undefined);
    void this.perform(async () => {
      this.show(await python.check(judge, this.draft.code, judge.suite.seconds * timeFactor));
    });
  }

  render(language: Language, seconds: number): Markup {
    const say = checkWords[language];
    const { editor, progress, draft } = this;
    if (!folder) return html`<p class="note">${say.noPython} ${say.useKit}</p>`;
    editor?.setLabel(say.code);
    const editing = html`${editor?.element}<p class="note">${say.keys}</p>
      ${draft.isSaved ? nothing : alert(say.unsaved)}`;
    return html`<p class="note">${say.pythonHint(seconds * timeFactor)}</p>
      ${editor ? editing : draft.code ? html`<pre>${draft.code}</pre>` : nothing}
      <div class="buttons">
        <button type="button" class="primary" @click=${() => (editor ? this.check() : this.open())}>
          ${editor ? say.check : say.openEditor}
        </button>
        ${progress ? html`<button type="button" @click=${() => this.stop()}>${say.stop}</button>` : nothing}
        <span class="note" role="status">${progress ? say[progress.stage] : editor ? '' : say.pythonSize}</span>
        ${progress ? html`<progress aria-label=${say[progress.stage]} value=${progress.share}></progress>` : nothing}
      </div>
      ${this.hasFailed ? alert(`${say.pythonFailed} ${say.useKit}`) : nothing}`;
  }
}
