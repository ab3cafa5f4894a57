import { type CSSResultGroup, html, LitElement, nothing, unsafeCSS } from 'lit';
import { startEngine } from '../engine/engine.js';
import { refusal } from '../engine/errors.js';
import { compileCore } from '../engine/wasm.js';
import { pickLanguage } from '../i18n/language.js';
import { pageWords } from '../i18n/page.js';
import { linkKeys, readMode, readProblem, writeValues } from '../keys/keys.js';
import { Checker } from '../modes/check/check.js';
import checkStyles from '../modes/check/styles.css?inline';
import { Explorer } from '../modes/explore/explore.js';
import { Practice } from '../modes/practice/practice.js';
import { problems } from '../problems/index.js';
import type { Problem, Values } from '../problems/problem.js';
import type { Core } from '../tasks/task.js';
import { Tasks } from '../tasks/tasks.js';
import share from '../teacher/share/styles.css?inline';
import controls from '../widgets/controls.css?inline';
import figure from '../widgets/figure.css?inline';
import { alert, type Context, type Markup, sentence, shortened } from '../widgets/notes.js';
import { Stage } from '../widgets/stage.js';
import { theme } from '../widgets/theme.js';
import { header } from './header.js';
import layout from './layout.css?inline';

let sharedCore: Promise<Core> | undefined;

function loadCore(): Promise<Core> {
  sharedCore ??= (async () => {
    const module = await compileCore();
    return { module, engine: await startEngine(module) };
  })();
  return sharedCore;
}

/** What an element has once the core is there: its tasks, and a panel for each mode. */
interface Parts {
  tasks: Tasks;
  explore: Explorer;
  practice: Practice;
  check: Checker;
}

export class CircleWork extends LitElement {
  static override styles: CSSResultGroup = [
    theme,
    [controls, layout, figure, share, checkStyles].map(unsafeCSS),
  ];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter finalizes the class it is called on
    return [...super.observedAttributes, ...linkKeys];
  }

  // Deferred, because Lit drops a request that is made during an update.
  private readonly changed = (): void => queueMicrotask(() => this.requestUpdate());
  private readonly stage = new Stage(this, this.changed);
  private parts: Parts | undefined;
  private failedToLoad = false;

  constructor() {
    super();
    for (const type of ['dragover', 'drop'] as const) {
      this.addEventListener(type, (event) => this.takeFile(event));
    }
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if ((name === 'problem' || name === 'mode') && old !== value) this.stop();
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    loadCore()
      .then((core) => {
        this.parts ??= this.createParts(core);
      })
      .catch(() => {
        this.failedToLoad = true;
      })
      .then(this.changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop();
    this.parts?.tasks.reset();
  }

  private stop(): void {
    this.stage.rewind();
    this.parts?.check.stop();
  }

  private createParts(core: Core): Parts {
    const tasks = new Tasks(core, this.changed);
    const explore = new Explorer(this, tasks, this.stage, this.changed);
    const play = (values: Values): void => {
      this.setAttribute('mode', 'explore');
      explore.formOf(this.context.problem).show(values);
    };
    const practice = new Practice(this, tasks, this.stage, this.changed);
    return { tasks, explore, practice, check: new Checker(core, this.changed, play) };
  }

  private get context(): Context {
    const language = pickLanguage([this.getAttribute('lang'), ...navigator.languages]);
    return { problem: readProblem(this) ?? problems[0], language, say: pageWords[language] };
  }

  private takeFile(event: DragEvent): void {
    if (!this.parts || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault(); // on dragover too, or the browser opens the file itself
    const file = event.type === 'drop' ? event.dataTransfer.files[0] : undefined;
    const mode = readMode(this);
    if (file && mode === 'check') this.parts.check.openFile(file);
    if (file && mode === 'explore') this.parts.explore.formOf(this.context.problem).openFile(file);
  }

  private switchTheme(): void {
    const isDark = getComputedStyle(this).colorScheme === 'dark';
    this.setAttribute('theme', isDark ? 'light' : 'dark');
  }

  protected override willUpdate(): void {
    const { parts, context } = this;
    if (!parts || !this.isConnected) return;
    const mode = readMode(this);
    const shown = mode === 'check' ? undefined : parts[mode];
    parts.tasks.update((ask) => this.stage.update(ask, shown?.update(ask, context)));
  }

  protected override updated(): void {
    if (readMode(this) === 'explore') this.parts?.explore.announce(this.context.problem);
  }

  private unknownProblem({ language }: Context): Markup {
    if (readProblem(this)) return nothing;
    const text = shortened(this.getAttribute('problem') ?? '', 40);
    const details = { text, problems: problems.map(({ id }) => id).join(', ') };
    return alert(sentence(refusal('syntax', 'unknown-problem', 'problem', details), language));
  }

  private renderFull(parts: Parts, context: Context): Markup {
    const { problem, language } = context;
    const mode = readMode(this);
    return html`${header(context, mode, {
      switchMode: (chosen) => this.setAttribute('mode', chosen),
      choose: (chosen: Problem) => writeValues(this, chosen, parts.explore.formOf(chosen).draft),
      switchLanguage: () => this.setAttribute('lang', language === 'en' ? 'ru' : 'en'),
      switchTheme: () => this.switchTheme(),
    })}
      <div id="panel" role="tabpanel" aria-labelledby="tab-${problem.id}">
        ${parts[mode].render(context)}
      </div>`;
  }

  private renderBare(parts: Parts, context: Context): Markup {
    const mode = readMode(this);
    return mode === 'explore' ? parts.explore.renderFigure(context) : parts[mode].render(context);
  }

  protected override render(): Markup {
    const { context, parts } = this;
    if (this.failedToLoad) return alert(context.say.unsupported);
    if (!parts) return html`<p class="app note">${context.say.loading}</p>`;
    const isFigure = this.getAttribute('view') === 'figure';
    return html`<div class="frame"><div class="app" lang=${context.language}>
      ${this.unknownProblem(context)}
      ${isFigure ? this.renderBare(parts, context) : this.renderFull(parts, context)}
    </div></div>`;
  }
}
