// Saving the table, clearing it, and bringing back what was removed.
import { html, nothing } from 'lit';
import type { Markup } from '../../../core/widgets/context.js';
import { onOneClick } from '../../../core/widgets/controls.js';
import { save } from '../../../core/widgets/files.js';
import type { Panel } from '../../../core/widgets/panel.js';
import { writeTable } from '../handin/saved-table.js';
import type { Unread } from './entries.js';
import { spreadsheet } from './spreadsheet.js';
import { deleteRemoved, recordSaving, removeEntries, tableContents, undoRemoval } from './store.js';
import type { WorkTable } from './tables.js';
import { tableWords } from './words.js';

type Question = 'clear' | 'delete';

const unfiledCount = (): number =>
  tableContents().handed.filter(({ isInFile }) => !isInFile).length;

export class Keeping {
  private asked: Question | undefined;

  constructor(private readonly host: Panel) {}

  private get say(): (typeof tableWords)['en'] {
    return tableWords[this.host.context.language];
  }

  private async ask(question: Question | undefined): Promise<void> {
    this.asked = question;
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host
      .querySelector<HTMLElement>(question ? '.marks-question .primary' : '[part=mark]')
      ?.focus();
  }

  private saveTable(): void {
    const { entries, handed } = tableContents();
    // Sweden writes a date as 2027-01-31, which sorts well.
    save(writeTable(entries), `${this.say.tableFile} ${new Date().toLocaleDateString('sv')}.json`);
    recordSaving(handed);
  }

  buttons(tables: WorkTable[], unread: Unread[]): Markup {
    const { say } = this;
    const isEmpty = tableContents().entries.length === 0;
    const saveCsv = (): void =>
      save(spreadsheet(tables, unread, this.host.context.language), say.fileName);
    return html`<button
        type="button"
        part="save-table"
        class="aside"
        ?disabled=${isEmpty}
        @click=${onOneClick(() => this.saveTable())}
      >${say.saveTable}</button>
      <button type="button" part="csv" ?disabled=${isEmpty} @click=${onOneClick(saveCsv)}>${say.saveCsv}</button>
      <button type="button" ?disabled=${isEmpty} @click=${() => this.ask('clear')}>${say.clear}</button>`;
  }

  question(): Markup {
    const { say, asked } = this;
    const { entries, allRemoved } = tableContents();
    const { length } = asked === 'clear' ? entries : allRemoved;
    if (!asked || length === 0) return nothing;
    const agree = (): void => {
      if (asked === 'clear') removeEntries(entries);
      else deleteRemoved();
      void this.ask(undefined);
    };
    const text =
      asked === 'clear' ? say.reallyClear(length, unfiledCount()) : say.reallyDelete(length);
    return html`<div class="buttons remark marks-question" role="group" aria-label=${text}>
      ${text}
      <button type="button" @click=${agree}>${asked === 'clear' ? say.yesClear : say.yesDelete}</button>
      <button type="button" class="primary" @click=${() => this.ask(undefined)}>${say.keep}</button>
    </div>`;
  }

  status(): Markup {
    const { say } = this;
    const unfiled = unfiledCount();
    const { lastRemoved, allRemoved } = tableContents();
    const removed = lastRemoved.length;
    const undo = html`<p class="note links marks-removed">${say.removed(removed, allRemoved.length - removed)}
      <button type="button" class="quiet" @click=${onOneClick(undoRemoval)}>${say.undo}</button>
      <button type="button" class="quiet" @click=${() => this.ask('delete')}>${say.deleteForGood}</button>
    </p>`;
    return html`${unfiled > 0 ? html`<p class="remark marks-unfiled">${say.unfiled(unfiled)}</p>` : nothing}
      ${removed > 0 ? undo : nothing}`;
  }
}
