import { type CSSResultGroup, html, LitElement, nothing, unsafeCSS } from 'lit';
import { state } from 'lit/decorators/state.js';
import { cache } from 'lit/directives/cache.js';
import { refusal } from '../engine/errors.js';
import { keepOwnKeys } from '../host/keyboard.js';
import { keepLinesApart } from '../host/pasting.js';
import { isOwnPage } from '../host/place.js';
import { guardDoubleClicks } from '../host/pointer.js';
import { storageListeners, unsaved } from '../host/storage.js';
import { outliveTranslators } from '../host/translators.js';
import { shortened } from '../i18n/language.js';
import { pageWords } from '../i18n/page.js';
import { Inputs } from '../keys/inputs.js';
import { allKeys, Keys } from '../keys/keys.js';
import { problems } from '../problem/catalogue.js';
import type { Figure } from '../problem/play.js';
import { type Gate, type PackId, PackLoader } from './packs.js';
import '../explore/explore.js';
import exploreStyles from '../explore/styles.css?inline';
import { type Core, loadCore } from '../queries/core.js';
import type { Markup } from '../widgets/context.js';
import { Context, type Handover } from '../widgets/context.js';
import controls from '../widgets/controls.css?inline';
import figure from '../widgets/figure.css?inline';
import form from '../widgets/form/styles.css?inline';
import fullScreen from '../widgets/full-screen.css?inline';
import { alert, note, sentence } from '../widgets/notes.js';
import { defineOnce, type Panel } from '../widgets/panel.js';
import statement from '../widgets/statement.css?inline';
import { Surroundings, theme } from '../widgets/theme.js';
import { Toggle } from '../widgets/toggle.js';
import forcedColours from './forced-colours.css?inline';
import givenHeight from './given-height.css?inline';
import headerStyles from './header.css?inline';
import { header, taskHeader } from './header.js';
import layout from './layout.css?inline';
import print from './print.css?inline';

class CircleWork extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    [controls, headerStyles, layout, figure, fullScreen, form, statement].map(unsafeCSS),
    [exploreStyles, givenHeight, forcedColours, print].map(unsafeCSS),
  ];

  @state() private core: Core | 'loading' | 'failed' = 'loading';
  readonly #keys = new Keys(this);
  readonly #inputs = new Inputs(this, this.#keys);
  readonly #handover: Handover = {};
  readonly #teacher = new Toggle(this);
  readonly #packs = new PackLoader(this);
  readonly #followStorage = (): unknown => this.usesStorage && this.requestUpdate();
  #gate: Gate | undefined;

  constructor() {
    super();
    new Surroundings(this);
    keepOwnKeys(this);
    keepLinesApart(this);
    const dropArea: GlobalEventHandlers = isOwnPage ? window : this;
    for (const type of ['dragover', 'drop'] as const) {
      dropArea.addEventListener(type, (event) => this.takeFiles(event));
    }
  }

  private get panel(): Panel | null {
    return this.renderRoot.querySelector('#panel > .panel');
  }

  play(): void {
    void this.setPlaying(true);
  }

  pause(): void {
    void this.setPlaying(false);
  }

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    storageListeners.add(this.#followStorage);
    this.core = await loadCore().catch(() => 'failed' as const);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    storageListeners.delete(this.#followStorage);
  }

  protected override firstUpdated(): void {
    guardDoubleClicks(this.renderRoot as ShadowRoot);
    outliveTranslators(this.renderRoot as ShadowRoot);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return ((await this.panel?.updateComplete) ?? true) && isComplete;
  }

  /** A host's script or a dropped file may come before the core or a pack has. */
  private async readyPanel(): Promise<Panel | null> {
    await this.updateComplete;
    await Promise.allSettled([loadCore(), this.#packs.settled]);
    await this.updateComplete;
    return this.panel;
  }

  private async setPlaying(isWanted: boolean): Promise<void> {
    const player = (await this.readyPanel())?.stage?.player;
    if (player?.isPlaying !== isWanted) player?.toggle();
  }

  private async takeFiles(event: DragEvent): Promise<void> {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault(); // on dragover too, or the browser opens the file itself
    if (event.type !== 'drop') return;
    const files = [...event.dataTransfer.files];
    (this.panel ?? (await this.readyPanel()))?.openFiles?.(files);
  }

  private unknownProblem({ keys, language }: Context): Markup {
    const details = {
      text: shortened(keys.unknownProblem ?? '', 40),
      problems: problems.map(({ id }) => id).join(', '),
    };
    return alert(sentence(refusal('syntax', 'unknown-problem', 'problem', details), language));
  }

  /** The pack that the open mode needs. Explore needs none. */
  private get packId(): PackId | undefined {
    const { view, mode } = this.#keys;
    if (view === 'task' || mode === 'marks') return 'classroom';
    return mode === 'explore' ? undefined : mode;
  }

  private get usesStorage(): boolean {
    return (this.packId ?? 'learn') !== 'learn' || this.#teacher.isOpen;
  }

  private storageWarning({ keys, say }: Context): Markup {
    if (unsaved.size === 0 || !this.usesStorage) return nothing;
    const advice = keys.mode === 'marks' ? 'table' : keys.handin ? 'handIn' : 'other';
    return html`<div class="unsaved">${alert(`${say.unsaved} ${say.beforeLeaving[advice]}`)}</div>`;
  }

  private task(context: Context): unknown {
    const { keys, language, say } = context;
    if (!keys.offers(keys.mode)) {
      const reason = keys.mode === 'check' ? 'not-judged' : 'not-practised';
      return alert(
        sentence(refusal('syntax', reason, 'problem', { text: keys.problem.id }), language),
      );
    }
    this.#gate ??= this.#packs.get('classroom')?.openGate(this);
    return this.#gate ? this.#gate.content(context) : this.#packs.status('classroom', say);
  }

  private modePanel(context: Context): Markup {
    const { packId } = this;
    if (!packId) return html`<circlework-explore .context=${context}></circlework-explore>`;
    return this.#packs.get(packId)?.panel(context) ?? this.#packs.status(packId, context.say);
  }

  private tools(context: Context): Markup {
    const shownFigure = (): Figure | undefined => this.panel?.stage?.figure;
    return (
      this.#packs.get('classroom')?.tools(context, shownFigure, () => this.#teacher.close()) ??
      this.#packs.status('classroom', context.say)
    );
  }

  private content(): Markup {
    const keys = this.#keys;
    const say = pageWords[keys.language];
    if (this.core === 'failed') return alert(say.unsupported);
    if (this.core === 'loading') {
      if (this.packId) this.#packs.get(this.packId); // it can travel while the core starts
      return note(say.loading);
    }
    // A new context is what tells the panels that a key has changed.
    const context = new Context(this.core, keys, this.#inputs, this.#handover);
    const tab = keys.view === 'full' ? `tab-${keys.problem.id}` : undefined;
    return html`${keys.unknownProblem ? this.unknownProblem(context) : nothing}
      ${tab ? [header(context, this.#teacher), this.#teacher.content(() => this.tools(context))] : nothing}
      ${keys.view === 'task' ? taskHeader(context) : nothing}
      ${this.storageWarning(context)}
      <div id="panel" role=${tab ? 'tabpanel' : nothing} aria-labelledby=${tab ?? nothing}>
        ${keys.view === 'task' ? this.task(context) : cache(this.modePanel(context))}
      </div>`;
  }

  protected override render(): Markup {
    // No white space round the frame, where the host's text styles still apply.
    return html`<div class="sizer"></div><div class="frame">
      <div class="app" lang=${this.#keys.language}>${this.content()}</div>
    </div>`;
  }
}

/** Defines <circle-work>, once the catalogue has been filled in. */
export function defineElement(): void {
  // Each key is a property that keeps its value in the attribute, so the two cannot differ.
  for (const key of allKeys()) {
    Object.defineProperty(CircleWork.prototype, key, {
      configurable: true,
      get(this: Element): string {
        return this.getAttribute(key) ?? '';
      },
      set(this: Element, value: unknown): void {
        new Keys(this).set({ [key]: value == null ? null : String(value) });
      },
    });
    CircleWork.createProperty(key, { noAccessor: true });
  }
  defineOnce('circle-work', CircleWork);
}
