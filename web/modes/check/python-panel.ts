import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Judge, Report } from '../../judge/judge.js';
import { Draft } from '../../languages/draft.js';
import type * as Tools from '../../languages/python/index.js';
import { alert } from '../../widgets/notes.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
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
export class PythonPanel extends Panel {
  /** Missing while the seed that was typed is not a number. */
  @property({ attribute: false }) judge: Judge | undefined;
  @property({ attribute: false }) seconds = 0;
  @state() private editor: Tools.Editor | undefined;
  @state() private progress: Tools.Progress | undefined;
  @state() private hasFailed = false;
  private readonly draft: Draft;
  private python: Tools.Python | undefined;
  /** The work under way. Whatever was started before it no longer counts. */
  private job: object | undefined;

  /** `show` gets each report, and nothing when a check begins. */
  constructor(
    problem: string,
    private readonly show: (report: Report | undefined) => void,
  ) {
    super();
    this.draft = new Draft(problem);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
  }

  private stop(): void {
    this.python?.end();
    this.job = this.progress = undefined;
  }

  private async perform(work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const job = {};
    const isCurrent = (): boolean => this.job === job;
    this.job = job;
    this.hasFailed = false;
    this.progress = { stage: 'loading', share: 0 };
    try {
      await work(isCurrent);
    } catch {
      if (isCurrent()) this.hasFailed = true;
    }
    if (isCurrent()) this.job = this.progress = undefined;
  }

  private open(): void {
    void this.perform(async (isCurrent) => {
      const { Editor, Python } = await importTools();
      if (!isCurrent()) return;
      const edited = (code: string): void => {
        this.draft.write(code);
        this.requestUpdate();
      };
      this.editor = new Editor(this.draft.code, edited, () => this.check());
      this.python = new Python((progress) => {
        this.progress = progress;
      });
      await this.python.prepare();
    });
  }

  private check(): void {
    const { python, judge } = this;
    if (!judge || !python || python.isChecking) return;
    this.show(undefined);
    void this.perform(async () => {
      this.show(await python.check(judge, this.draft.code, this.seconds * timeFactor));
    });
  }

  protected override render(): Markup {
    const say = checkWords[this.context.language];
    const { editor, progress, draft, seconds } = this;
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

defineOnce('circlework-python', PythonPanel);
