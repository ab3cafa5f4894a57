import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { TabShelf } from '../../../core/host/storage.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onOneClick, onText, quietMenu } from '../../../core/widgets/controls.js';
import { filePicker } from '../../../core/widgets/files.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { judgeEngine } from '../../judge/engine.js';
import { type Content, contentsOfText } from '../handin/files.js';
import { loadFormats } from '../handin/readings.js';
import { describeUnread, describeWork } from '../handin/words.js';
import { entryOf, type Unread } from './entries.js';
import { contentsOfFiles, type Intake, takeIn } from './intake.js';
import { Keeping } from './keeping.js';
import { ProgramQueue } from './program-queue.js';
import { type Solvable, solvables } from './solvable.js';
import {
  addEntries,
  askForRerun,
  type Contents,
  openTable,
  removeEntries,
  tableContents,
} from './store.js';
import type { TableActions } from './table-view.js';
import { tablesOf, type WorkTable } from './tables.js';
import { tableWords } from './words.js';
import './work-panel.js';

/** What the last press or drop has done. */
type Notice = Intake | 'working' | 'noReceipts' | 'noPack';

/** Up to this many rows, every table has all its cells. */
const maxEagerRows = 500;
/** With more works than this, a menu leads to each. */
const maxWorksWithoutMenu = 3;

const keptText = new TabShelf<string>('receipts', 1);

/** mode="marks": what a class has handed in, marked again here. */
class Marks extends Panel {
  @state() private typed = keptText.get('') ?? '';
  @state() private notice: Notice | undefined;
  @state() private isOpen = false;
  private readonly programs = new ProgramQueue(this);
  private readonly keeping = new Keeping(this);
  private tables: WorkTable[] = [];
  /** What the tables were made from. */
  private tabled: { contents: Contents; language: Language } | undefined;

  private readonly actions: TableActions = {
    remove: (entry) => {
      removeEntries([entry]);
      this.reveal('.marks-removed');
    },
    markAgain: (entries) => {
      askForRerun(entries);
      void this.programs.start();
    },
    moveTo: ({ work, entries }, problem) => {
      const moved = entries.map(({ path, added, submission }) =>
        entryOf(judgeEngine, {
          path,
          added,
          submission: { ...submission, work: { ...work, problems: [problem] } },
        }),
      );
      this.programs.cancel();
      void addEntries(moved, entries);
      void this.programs.start();
    },
  };

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    // Mark should not have to wait for the parsers. It reports a failure itself.
    loadFormats().catch(() => {});
    await openTable();
    this.isOpen = true;
  }

  override async openFiles(files: File[]): Promise<void> {
    await this.add(contentsOfFiles(files));
  }

  /** What a program's file is taken to solve, if its name does not say. */
  private get usualProblem(): Solvable {
    const all = solvables(this.context);
    return all.find(({ id }) => id === this.context.problem.id) ?? (all[0] as Solvable);
  }

  private type(text: string): void {
    this.typed = text;
    keptText.set('', text || undefined);
  }

  private async markPasted(): Promise<void> {
    const { typed } = this;
    if (!typed.trim() && tableContents().entries.length > 0) return this.programs.start();
    const intake = await this.add(contentsOfText(judgeEngine, '', typed));
    // A damaged receipt is named by its line, so the text stays to be looked at.
    if (intake && !intake.hasUnread && (await intake.saving) && this.typed === typed) this.type('');
  }

  private async add(reading: Promise<Content[]>): Promise<Intake | undefined> {
    this.notice = 'working';
    const contents = await reading.catch(() => undefined);
    if (!contents?.length) {
      this.notice = contents ? 'noReceipts' : 'noPack';
      return undefined;
    }
    const intake = await takeIn(contents, this.usualProblem.id);
    this.notice = intake;
    void this.programs.start();
    return intake;
  }

  private noticeView(): Markup {
    const { notice, context } = this;
    const say = tableWords[context.language];
    if (!this.isOpen) return note(context.say.loading);
    if (!notice) return note(say.aboutFiles(this.usualProblem.title));
    if (notice === 'working') return note(context.say.working);
    if (notice === 'noPack') return alert(context.say.pack.failed);
    return notice === 'noReceipts'
      ? alert(say.noReceipts)
      : note(say.added(notice.added, notice.repeated));
  }

  private unreadView(entry: Unread): Markup {
    const { language } = this.context;
    const text = [entry.path, describeUnread(entry.unread, language)].filter(Boolean).join(': ');
    const dismiss = (): void => removeEntries([entry]);
    return html`<div class="marks-unread">${alert(text)}
      <button type="button" class="quiet" @click=${dismiss}>${tableWords[language].dismiss}</button>
    </div>`;
  }

  private worksMenu(): Markup {
    const { language } = this.context;
    const say = tableWords[language];
    if (this.tables.length <= maxWorksWithoutMenu) return nothing;
    return html`<p>${quietMenu({
      name: 'work',
      label: say.goToWork,
      items: this.tables.map(
        ({ work }) => `${work.title || say.looseFiles} · ${describeWork(work, language)}`,
      ),
      chosen: -1,
      choose: (index) => {
        this.querySelectorAll('.marks-work')[index]?.scrollIntoView();
        this.requestUpdate(); // which resets the menu, so that the same work can be chosen again
      },
    })}</p>`;
  }

  protected override willUpdate(): void {
    const contents = tableContents();
    const { language } = this.context;
    // Typing in the box updates this panel too, and must not rebuild the tables.
    if (contents === this.tabled?.contents && language === this.tabled.language) return;
    // It would speak of rows that have since been removed.
    if (contents.allRemoved.length > (this.tabled?.contents.allRemoved.length ?? 0))
      this.notice = undefined;
    this.tabled = { contents, language };
    this.tables = tablesOf(contents.handed, language, this.tables);
    this.programs.dropUnneeded();
  }

  protected override render(): Markup {
    const { context, tables, keeping } = this;
    const say = tableWords[context.language];
    const { entries, handed } = tableContents();
    const unread = entries.filter((entry) => 'unread' in entry);
    const workPanel = (table: WorkTable): Markup =>
      html`<circlework-work-table
        .context=${context}
        .table=${table}
        .actions=${this.actions}
        .isLazy=${handed.length > maxEagerRows}
      ></circlework-work-table>`;
    return html`<div class="stack marks">
      <div class="intro"><h2>${context.say.marks}</h2><p><label for="receipts">${say.howTo}</label></p></div>
      <textarea
        id="receipts"
        part="receipts"
        rows="3"
        spellcheck="false"
        .value=${live(this.typed)}
        @input=${onText((text) => this.type(text))}
      ></textarea>
      <div class="buttons">
        <button
          type="button"
          part="mark"
          class="primary"
          @click=${onOneClick(() => this.markPasted())}
        >${say.mark}</button>
        ${filePicker(say.openFiles, (files) => this.openFiles(files), true)}
        ${keeping.buttons(tables, unread)}
      </div>
      ${keeping.question()}
      <div class="marks-notice" role="status">${this.noticeView()} ${keeping.status()}</div>
      ${this.programs.status()}
      ${unread.map((entry) => this.unreadView(entry))}
      ${this.worksMenu()}
      ${repeat(tables, ({ key }) => key, workPanel)}
      ${note(tables.length > 0 && say.cannotStop)}
    </div>`;
  }
}

defineOnce('circlework-marks', Marks);
