import { type CSSResultGroup, html, LitElement, nothing, unsafeCSS } from 'lit';
import { state } from 'lit/decorators/state.js';
import { cache } from 'lit/directives/cache.js';
import { refusal } from '../engine/errors.js';
import { keepOwnKeys } from '../host/keyboard.js';
import { keepLinesApart } from '../host/pasting.js';
import { isOwnPage } from '../host/place.js';
import { guardDoubleClicks } from '../host/pointer.js';
import { shortened } from '../i18n/language.js';
import { pageWords } from '../i18n/page.js';
import { Inputs } from '../keys/inputs.js';
import { allKeys, Keys, type Mode } from '../keys/keys.js';
import '../../packs/check/page/check.js';
import checkStyles from '../../packs/check/page/styles.css?inline';
import '../explore/explore.js';
import exploreStyles from '../explore/styles.css?inline';
import '../../packs/learn/learn.js';
import learnStyles from '../../packs/learn/styles.css?inline';
import '../../packs/classroom/marks/marks.js';
import marksStyles from '../../packs/classroom/marks/styles.css?inline';
import '../../packs/classroom/task/answer-sheet.js';
import '../../packs/practice/practice.js';
import { TaskGate } from '../../packs/classroom/task/gate.js';
import taskStyles from '../../packs/classroom/task/styles.css?inline';
import teacherStyles from '../../packs/classroom/teacher/styles.css?inline';
import practiceStyles from '../../packs/practice/styles.css?inline';
import { problemIds } from '../../problems/ids.js';
import { type Core, loadCore } from '../queries/core.js';
import '../../packs/classroom/teacher/tools.js';
import type { Markup } from '../widgets/context.js';
import { Context, type Handover } from '../widgets/context.js';
import controls from '../widgets/controls.css?inline';
import figure from '../widgets/figure.css?inline';
import form from '../widgets/form/styles.css?inline';
import { alert, note, sentence } from '../widgets/notes.js';
import type { Panel } from '../widgets/panel.js';
import statement from '../widgets/statement.css?inline';
import { Surroundings, theme } from '../widgets/theme.js';
import { Toggle } from '../widgets/toggle.js';
import headerStyles from './header.css?inline';
import { header, taskHeader } from './header.js';
import layout from './layout.css?inline';
import print from './print.css?inline';

const panels: Record<Mode, (context: Context) => Markup> = {
  explore: (context) => html`<circlework-explore .context=${context}></circlework-explore>`,
  learn: (context) => html`<circlework-learn .context=${context}></circlework-learn>`,
  practice: (context) =>
    context.keys.handin
      ? html`<circlework-answer-sheet .context=${context}></circlework-answer-sheet>`
      : html`<circlework-practice .context=${context}></circlework-practice>`,
  marks: (context) => html`<circlework-marks .context=${context}></circlework-marks>`,
  check: (context) => html`<circlework-check .context=${context}></circlework-check>`,
};

export class CircleWork extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    [
      controls,
      headerStyles,
      layout,
      figure,
      form,
      statement,
      teacherStyles,
      exploreStyles,
      learnStyles,
      practiceStyles,
      checkStyles,
      marksStyles,
      taskStyles,
      print,
    ].map(unsafeCSS),
  ];

  @state() private core: Core | 'loading' | 'failed' = 'loading';
  readonly #keys = new Keys(this);
  readonly #inputs = new Inputs(this, this.#keys);
  readonly #handover: Handover = {};
  readonly #teacher = new Toggle(this);
  readonly #gate = new TaskGate(this);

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

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    this.core = await loadCore().catch(() => 'failed' as const);
  }

  protected override firstUpdated(): void {
    guardDoubleClicks(this.renderRoot as ShadowRoot);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return ((await this.panel?.updateComplete) ?? true) && isComplete;
  }

  private takeFiles(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault(); // on dragover too, or the browser opens the file itself
    if (event.type === 'drop') this.panel?.openFiles?.([...event.dataTransfer.files]);
  }

  private unknownProblem({ keys, language }: Context): Markup {
    const details = {
      text: shortened(keys.unknownProblem ?? '', 40),
      problems: problemIds.join(', '),
    };
    return alert(sentence(refusal('syntax', 'unknown-problem', 'problem', details), language));
  }

  private content(): Markup {
    const keys = this.#keys;
    const say = pageWords[keys.language];
    if (this.core === 'failed') return alert(say.unsupported);
    if (this.core === 'loading') return note(say.loading);
    // A new context is what tells the panels that a key has changed.
    const context = new Context(this.core, keys, this.#inputs, this.#handover);
    const tab = keys.view === 'full' ? `tab-${keys.problem.id}` : undefined;
    const tools = (): Markup =>
      html`<circlework-teacher
        .context=${context}
        .shownFigure=${() => this.panel?.stage?.figure}
        .close=${() => this.#teacher.close()}
      ></circlework-teacher>`;
    return html`${keys.unknownProblem ? this.unknownProblem(context) : nothing}
      ${tab ? [header(context, this.#teacher), this.#teacher.content(tools)] : nothing}
      ${keys.view === 'task' ? taskHeader(context) : nothing}
      <div id="panel" role=${tab ? 'tabpanel' : nothing} aria-labelledby=${tab ?? nothing}>
        ${keys.view === 'task' ? this.#gate.content(context, panels[keys.mode]) : cache(panels[keys.mode](context))}
      </div>`;
  }

  protected override render(): Markup {
    // No white space round the frame, where the host's text styles still apply.
    return html`<div class="sizer"></div><div class="frame">
      <div class="app" lang=${this.#keys.language}>${this.content()}</div>
    </div>`;
  }
}

// Each key is a property that keeps its value in the attribute, so the two cannot differ.
for (const key of allKeys) {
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
