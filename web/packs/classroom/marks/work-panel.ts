import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Markup } from '../../../core/widgets/context.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { type Cell, type TableActions, tableView } from './table-view.js';
import type { WorkTable } from './tables.js';

/** One work's table. It is drawn again only when it has changed itself. */
class WorkPanel extends Panel {
  @property({ attribute: false }) table!: WorkTable;
  @property({ attribute: false }) actions!: TableActions;
  /** Whether the whole table is so large that only what is near the screen gets its cells. */
  @property({ attribute: false }) isLazy = false;
  @state() private opened: Cell;
  @state() private isNear = false;
  private readonly observer = new IntersectionObserver(
    (changes) => {
      // The cell that has the focus must not vanish.
      this.isNear = !!changes.at(-1)?.isIntersecting || this.matches(':focus-within');
    },
    { rootMargin: '100%' },
  );

  private readonly open = (cell: Cell): void => {
    this.opened = cell;
    this.reveal('.marks-detail');
  };

  protected override shouldUpdate(changed?: PropertyValues): boolean {
    // The table knows its language, and nothing else in the context matters to it.
    const isNew = [...(changed?.keys() ?? [])].some((name) => name !== 'context');
    return isNew || !this.hasUpdated;
  }

  protected override firstUpdated(): void {
    if (this.firstElementChild) this.observer.observe(this.firstElementChild);
  }

  protected override render(): Markup {
    const { table, opened, open, isLazy } = this;
    const isNear = this.isNear || !isLazy;
    const unseenSize = `contain-intrinsic-block-size: auto ${2.1 * table.rows.length + 5}em`;
    return html`<div class="marks-work ${isNear ? '' : 'far'}" .style=${unseenSize}>
      ${tableView({ table, opened, isNear, actions: this.actions, open }, this.context)}
    </div>`;
  }
}

defineOnce('circlework-work-table', WorkPanel);
