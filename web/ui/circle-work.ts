import { type CSSResultGroup, html, LitElement, nothing, unsafeCSS } from 'lit';
import { CanvasController } from '../canvas/canvas-controller.js';
import { startEngine } from '../core/engine.js';
import { refusal } from '../core/errors.js';
import type { Core, Task } from '../core/task.js';
import { Tasks } from '../core/tasks.js';
import { compileCore } from '../core/wasm.js';
import { pickLanguage } from '../i18n/language.js';
import { pageWords } from '../i18n/page.js';
import { problems } from '../problems/index.js';
import type { Problem } from '../problems/problem.js';
import { linkKeys, readProblem, readValues, writeValues } from './attributes.js';
import { Downloader } from './download.js';
import { Form } from './form.js';
import { answers, download, progress } from './panels/answers.js';
import { fieldBox } from './panels/fields.js';
import { figure } from './panels/figure.js';
import { header } from './panels/header.js';
import { judgeText } from './panels/judge-text.js';
import { alert, type Context, type Markup, sentence, shortened } from './panels/shared.js';
import { testList } from './panels/test-list.js';
import { type Solution, solve } from './solution.js';
import styles from './styles.css?inline';
import { theme } from './theme.js';

let sharedCore: Promise<Core> | undefined;

function loadCore(): Promise<Core> {
  sharedCore ??= (async () => {
    const module = await compileCore();
    return { module, engine: await startEngine(module) };
  })();
  return sharedCore;
}

export class CircleWork extends LitElement {
  static override styles: CSSResultGroup = [theme, unsafeCSS(styles)];

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter finalizes the class it is called on
    return [...super.observedAttributes, ...linkKeys];
  }

  // Deferred, because Lit drops a request that is made during an update.
  private readonly changed = (): void => queueMicrotask(() => this.requestUpdate());
  private readonly canvas = new CanvasController(this);
  private readonly downloader = new Downloader(this.changed);
  private readonly forms = new Map<Problem, Form>();
  private tasks: Tasks | undefined;
  private failedToLoad = false;
  private solution: Solution | undefined;
  private announced: Task | undefined;

  constructor() {
    super();
    for (const type of ['dragover', 'drop'] as const) {
      this.addEventListener(type, (event) => this.takeFile(event));
    }
  }

  override attributeChangedCallback(): void {
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    loadCore()
      .then((core) => {
        this.tasks ??= new Tasks(core, this.changed);
      })
      .catch(() => {
        this.failedToLoad = true;
      })
      .then(this.changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.tasks?.reset();
  }

  private get context(): Context {
    const language = pickLanguage([this.getAttribute('lang'), ...navigator.languages]);
    return { problem: readProblem(this) ?? problems[0], language, say: pageWords[language] };
  }

  private formOf(problem: Problem, tasks: Tasks): Form {
    const form =
      this.forms.get(problem) ??
      new Form(problem, tasks, {
        read: () => readValues(this, problem),
        write: (values) => {
          this.downloader.forget();
          writeValues(this, problem, values);
        },
        changed: this.changed,
      });
    this.forms.set(problem, form);
    return form;
  }

  private takeFile(event: DragEvent): void {
    if (!this.tasks || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault(); // on dragover too, or the browser opens the file itself
    const file = event.type === 'drop' ? event.dataTransfer.files[0] : undefined;
    if (file) this.formOf(this.context.problem, this.tasks).openFile(file);
  }

  private switchTheme(): void {
    const isDark = getComputedStyle(this).colorScheme === 'dark';
    this.setAttribute('theme', isDark ? 'light' : 'dark');
  }

  protected override willUpdate(): void {
    const { tasks } = this;
    if (!tasks || !this.isConnected) return;
    const { problem, language } = this.context;
    this.solution = tasks.update((ask) => {
      const form = this.formOf(problem, tasks);
      form.judge.update(ask); // first, since it may fill the form
      form.draft = readValues(this, problem);
      const solution = solve(problem, form.draft, ask, language);
      this.downloader.update(solution.report?.download);
      return solution;
    });
    this.canvas.scene = this.solution.report?.figure?.scene;
  }

  protected override updated(): void {
    const task = this.solution?.report?.answers[0].task;
    if (task?.value === undefined || task === this.announced) return;
    this.announced = task;
    const { id } = this.context.problem;
    const detail = { problem: id, input: this.solution?.input, answer: String(task.value) };
    this.dispatchEvent(
      new CustomEvent('circlework-answer', { detail, bubbles: true, composed: true }),
    );
  }

  private unknownProblem({ language }: Context): Markup {
    if (readProblem(this)) return nothing;
    const text = shortened(this.getAttribute('problem') ?? '', 40);
    const details = { text, problems: problems.map(({ id }) => id).join(', ') };
    return alert(sentence(refusal('syntax', 'unknown-problem', 'problem', details), language));
  }

  protected override render(): Markup {
    const { context, tasks, solution } = this;
    const { problem, language, say } = context;
    if (this.failedToLoad) return alert(say.unsupported);
    if (!tasks || !solution) return html`<p class="app note">${say.loading}</p>`;
    const form = this.formOf(problem, tasks);
    const { statement, source } = problem.words[language];
    return html`<div class="app" lang=${language}>
      ${header(context, {
        choose: (chosen) => writeValues(this, chosen, this.formOf(chosen, tasks).draft),
        switchLanguage: () => this.setAttribute('lang', language === 'en' ? 'ru' : 'en'),
        switchTheme: () => this.switchTheme(),
      })}
      ${this.unknownProblem(context)}
      <div id="panel" role="tabpanel" aria-labelledby="tab-${problem.id}">
        <div class="controls">
          <p>${statement} <span class="note">${say.source}: ${source}.</span></p>
          ${judgeText(form.judge, context, (file) => form.openFile(file))}
          ${solution.readings.map((reading) => fieldBox(reading, context, form))}
          ${answers(solution, context)} ${progress(tasks, context)}
          <div class="buttons">
            <button type="button" @click=${() => form.showSample()}>${say.sample}</button>
            ${form.replaced ? html`<button type="button" @click=${() => form.undoFill()}>${say.undoFill}</button>` : nothing}
            ${download(solution.report?.download, this.downloader, context)}
          </div>
          ${testList(form.judge, form.draft, context)}
        </div>
        ${figure(solution.report)}
      </div>
    </div>`;
  }
}
