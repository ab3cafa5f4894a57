// The optional parts of the element, which arrive when they are first needed.
import { html, type LitElement, nothing, unsafeCSS } from 'lit';
import type { PageWords } from '../i18n/page.js';
import type { OptionalMode } from '../problem/catalogue.js';
import type { Figure } from '../problem/play.js';
import type { Context, Markup } from '../widgets/context.js';
import { alert } from '../widgets/notes.js';

export interface Pack {
  /** Its own, and those of the packs that it names. */
  styles: string[];
  /** Finishes before any of the pack is shown. */
  start?(): Promise<unknown>;
  /** Its mode. */
  panel(context: Context): Markup;
}

/** What stands round a task, such as the pupil's name and the receipt. */
export interface Gate {
  content(context: Context): unknown;
}

/** Its mode is the table of marks. */
export interface ClassroomPack extends Pack {
  openGate(host: LitElement): Gate;
  tools(context: Context, shownFigure: () => Figure | undefined, close: () => void): Markup;
}

type Packs = Record<OptionalMode, Pack> & { classroom: ClassroomPack };
export type PackId = keyof Packs;

/** How to get each pack. The entries fill it in. */
export const packSources: Partial<Record<PackId, () => Promise<Pack>>> = {};

/** After this long, the user is told and may try again. A pack that still comes is shown. */
const patienceMilliseconds = 15_000;

type Trouble = 'slow' | 'failed';

/** One sheet serves every element on the page. */
const sheets = new Map<string, CSSStyleSheet | undefined>();

/** The packs that one element has asked for. */
export class PackLoader {
  private readonly arrived: Partial<Packs> = {};
  private readonly requests = new Map<PackId, Promise<void>>();
  private readonly troubles = new Map<PackId, Trouble>();

  constructor(private readonly host: LitElement) {}

  /** Resolves when every pack that was asked for has arrived or failed. */
  get settled(): Promise<unknown> {
    return Promise.all(this.requests.values());
  }

  /** Returns the pack if it is here. If not, asks for it, and updates the element when it comes. */
  get<Id extends PackId>(id: Id): Packs[Id] | undefined {
    if (!this.requests.has(id)) this.request(id);
    return this.arrived[id];
  }

  /** What stands in the place of a pack that has not arrived. */
  status(id: PackId, say: PageWords): Markup {
    const trouble = this.troubles.get(id);
    const waiting = html`<p class="note" role="status">${say.loading}</p>
      <div class="progress"><progress aria-label=${say.loading}></progress></div>`;
    const retry = html`<p><button type="button" @click=${() => this.request(id)}>${say.retry}</button></p>`;
    return html`<div class="stack awaited">
      ${trouble === 'failed' ? nothing : waiting} ${trouble ? [alert(say.pack[trouble]), retry] : nothing}
    </div>`;
  }

  private request(id: PackId): void {
    const tell = (trouble: Trouble): void => {
      if (this.requests.get(id) === request) this.troubles.set(id, trouble);
      this.host.requestUpdate();
    };
    const timer = setTimeout(tell, patienceMilliseconds, 'slow');
    const request: Promise<void> = this.load(id)
      .catch(() => tell('failed'))
      .finally(() => clearTimeout(timer));
    this.requests.set(id, request);
    if (this.troubles.delete(id)) this.host.requestUpdate();
  }

  private async load(id: PackId): Promise<void> {
    const pack = await packSources[id]?.();
    if (!pack) throw new Error(`This build has no ${id}.`);
    await pack.start?.();
    const { adoptedStyleSheets } = this.host.renderRoot as ShadowRoot;
    for (const text of pack.styles) {
      const sheet = sheets.get(text) ?? unsafeCSS(text).styleSheet;
      sheets.set(text, sheet);
      if (sheet && !adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
    }
    Object.assign(this.arrived, { [id]: pack });
    this.host.requestUpdate();
  }
}
