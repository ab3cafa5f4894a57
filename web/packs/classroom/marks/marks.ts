import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../core/i18n/language.js';
import { has, problemsWith } from '../../../core/problem/catalogue.js';
import type { Problem } from '../../../core/problem/problem.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onOneClick, onText } from '../../../core/widgets/controls.js';
import { filePicker, save } from '../../../core/widgets/files.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { judgeEngine } from '../../judge/engine.js';
import { findReceipts } from '../handin/chat.js';
import { type Content, contentsOf } from '../handin/files.js';
import { describeUnread } from '../handin/words.js';
import { type Entry, entriesOf, handed, isHanded, type Unread } from './entries.js';
import { ProgramQueue } from './program-queue.js';
import { spreadsheet } from './spreadsheet.js';
import { Store } from './store.js';
import { type Cell, type TableActions, tableView } from './table-view.js';
import { tablesOf, type WorkTable } from './tables.js';
import { tableWords } from './words.js';

/** What the last press or drop has done. `removed` can be brought back until the next. */
type Notice = { added: number; repeated: number } | { removed: Entry[] } | 'noReceipts';

/** mode="marks": what a class has handed in, marked again here. */
class Marks extends Panel {
  @state() private typed = '';
  @state() private notice: Notice | undefined;
  @state() private opened: Cell;
  private readonly store = new Store(this);
  private readonly programs = new ProgramQueue(this, this.store);
  private tables: WorkTable[] = [];
  /** What the tables were made from. */
  private tabled: { entries: Entry[]; language: Language } | undefined;

  private readonly actions: TableActions = {
    open: (cell) => {
      this.opened = cell;
      this.reveal('.marks-detail');
    },
    remove: (entry) => this.takeOut([entry]),
    markAgain: (entry) => this.replace([entry], [{ ...entry, mark: undefined }]),
    moveTo: ({ work, rows }, problem) => {
      const entries = rows.map(({ entry }) => entry);
      const moved = entries.map(({ path, submission }) =>
        handed(judgeEngine, path, {
          ...submission,
          work: { ...work, problems: [problem] },
        }),
      );
      this.programs.cancel();
      this.replace(entries, moved);
    },
  };

  override async openFiles(files: File[]): Promise<void> {
    const contents: Content[] = [];
    for (const file of files) {
      const read = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
      contents.push(
        ...(await contentsOf(judgeEngine, {
          path: file.name.normalize(),
          size: file.size,
          read,
        })),
      );
    }
    this.add(contents);
  }

  /** What a program's file is taken to solve, if its name does not say. */
  private get usualProblem(): Problem {
    const { problem } = this.context;
    return has(problem, 'check') ? problem : (problemsWith('check')[0] ?? problem);
  }

  private async markPasted(): Promise<void> {
    const { typed } = this;
    if (!typed.trim() && this.store.entries.length > 0) return this.programs.start();
    const found = await findReceipts(judgeEngine, typed);
    if (found.length === 0) {
      this.notice = 'noReceipts';
      return;
    }
    this.add(
      found.map((one) => ('damage' in one ? { path: '', ...one } : { path: '', submission: one })),
    );
    // A damaged receipt is named by its line, so the text stays to be looked at.
    if (this.typed === typed && !found.some((one) => 'damage' in one)) this.typed = '';
  }

  private add(contents: Content[]): void {
    const entries = entriesOf(judgeEngine, contents, this.usualProblem.id);
    const count = (): number => this.store.entries.filter(isHanded).length;
    const before = count();
    this.replace([], entries);
    const added = count() - before;
    this.notice = { added, repeated: entries.filter(isHanded).length - added };
  }

  /** An entry that is there already keeps its place and its mark. */
  private replace(old: Entry[], fresh: Entry[]): void {
    this.store.change((entries) => {
      const byId = new Map(entries.map((entry) => [entry.id, entry]));
      for (const { id } of old) byId.delete(id);
      for (const entry of fresh) if (!byId.has(entry.id)) byId.set(entry.id, entry);
      return [...byId.values()];
    });
    if (fresh.length > 0) void this.programs.start();
  }

  private takeOut(removed: Entry[]): void {
    this.replace(removed, []);
    if (this.programs.waiting.length === 0) this.programs.cancel();
    this.notice = { removed };
    this.reveal('.marks-notice');
  }

  private noticeView(): Markup {
    const { notice } = this;
    const say = tableWords[this.context.language];
    if (!notice) return nothing;
    if (notice === 'noReceipts') return alert(say.noReceipts);
    if ('added' in notice) return note(say.added(notice.added, notice.repeated));
    const undo = (): void => {
      this.replace([], notice.removed);
      this.notice = undefined;
    };
    return html`<p class="note">
      ${say.removed(notice.removed.length)} <button type="button" class="quiet" @click=${undo}>${say.undo}</button>
    </p>`;
  }

  private unreadView(entry: Unread): Markup {
    const { language } = this.context;
    const text = [entry.path, describeUnread(entry.unread, language)].filter(Boolean).join(': ');
    return html`<div class="marks-unread">${alert(text)}
      <button type="button" class="quiet" @click=${() => this.takeOut([entry])}>${tableWords[language].dismiss}</button>
    </div>`;
  }

  protected override willUpdate(): void {
    const { entries } = this.store;
    const { language } = this.context;
    // Typing in the box updates this panel too, and must not rebuild the tables.
    if (entries === this.tabled?.entries && language === this.tabled.language) return;
    this.tabled = { entries, language };
    this.tables = tablesOf(judgeEngine, entries.filter(isHanded), language);
  }

  protected override render(): Markup {
    const { context, store } = this;
    const { language } = context;
    const say = tableWords[language];
    const { tables } = this;
    const unread = store.entries.filter((entry) => 'unread' in entry);
    const isEmpty = store.entries.length === 0;
    const type = (text: string): void => {
      this.typed = text;
    };
    return html`<div class="stack marks">
      <div class="intro"><h2>${context.say.marks}</h2><p><label for="receipts">${say.howTo}</label></p></div>
      <textarea
        id="receipts"
        part="receipts"
        rows="3"
        spellcheck="false"
        .value=${live(this.typed)}
        @input=${onText(type)}
      ></textarea>
      <div class="buttons">
        <button
          type="button"
          part="mark"
          class="primary"
          @click=${onOneClick(() => this.markPasted())}
        >${say.mark}</button>
        ${filePicker(say.openFiles, (files) => this.openFiles(files), true)}
        <button
          type="button"
          part="csv"
          class="aside"
          ?disabled=${isEmpty}
          @click=${() => save(spreadsheet(tables, unread, language), say.fileName)}
        >${say.saveCsv}</button>
        <button type="button" ?disabled=${isEmpty} @click=${() => this.takeOut(store.entries)}>${say.clear}</button>
      </div>
      <div class="marks-notice" role="status">
        ${this.notice ? this.noticeView() : note(say.aboutFiles(this.usualProblem.words[language].title))}
      </div>
      ${store.isKept ? nothing : alert(say.notKept)}
      ${this.programs.status()}
      ${unread.map((entry) => this.unreadView(entry))}
      ${tables.map((table) => tableView(table, this.opened, this.actions, context))}
      ${note(tables.length > 0 && say.cannotStop)}
    </div>`;
  }
}

defineOnce('circlework-marks', Marks);
