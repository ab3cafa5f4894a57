import { html, nothing, render } from 'lit';
import { CircleworkError, refusal } from '../../engine/errors.js';
import type { Failure } from '../../i18n/failure.js';
import type { Language } from '../../i18n/language.js';
import { defaultSeed, Judge, type Report, reportOnResults } from '../../judge/judge.js';
import { kitCommands, kitFiles } from '../../judge/kit.js';
import { reportWords } from '../../judge/report-words.js';
import { type Files, type Naming, namings, testFiles } from '../../judge/test-files.js';
import { problems } from '../../problems/index.js';
import type { Values } from '../../problems/problem.js';
import type { Core } from '../../tasks/task.js';
import { save } from '../../widgets/download.js';
import { readFile } from '../../widgets/files.js';
import { alert, type Context, filePicker, type Markup, sentence } from '../../widgets/notes.js';
import { zipped } from '../../widgets/zip.js';
import { PythonPanel } from './python-panel.js';
import { labelledTexts, reportPanel } from './report-panel.js';
import { checkWords } from './words.js';

/** What is kept for each problem while the visitor is elsewhere. */
interface Desk {
  /** With the default seed, for what does not depend on it. */
  judge: Judge;
  python: PythonPanel;
}

/** The panel of mode="check". */
export class Checker {
  private readonly desks = new Map<string, Desk>();
  private readonly reports = new Map<string, Report | undefined>();
  private seed = defaultSeed;
  private naming: Naming = 'polygon';
  private seedFailure: Failure | undefined;
  /** What became of the last file: why it was refused, or which problem it was for. */
  private file: Failure | string | undefined;
  /** Kept at hand, so that a new report can be brought into view. */
  private readonly reportBox = document.createElement('div');

  constructor(
    private readonly core: Core,
    private readonly changed: () => void,
    private readonly play: (values: Values) => void,
  ) {
    // Read out, and not focused: a pupil who is typing keeps the cursor.
    this.reportBox.setAttribute('aria-live', 'polite');
  }

  stop(): void {
    this.file = undefined;
    for (const { python } of this.desks.values()) python.stop();
  }

  openFile(file: File): void {
    void this.readFile(file).then(this.changed);
  }

  private async readFile(file: File): Promise<void> {
    const { engine } = this.core;
    try {
      const report = reportOnResults(engine, await readFile(engine, file));
      this.show(report.problem, report);
      this.file = report.problem;
    } catch (error) {
      const isOurs = error instanceof CircleworkError;
      const reason = isOurs ? 'results-foreign' : 'unreadable-file';
      this.file = isOurs && error.code === 'syntax' ? error : refusal('syntax', reason, 'results');
    }
  }

  private show(problem: string, report: Report | undefined): void {
    this.reports.set(problem, report);
    this.file = undefined;
    if (report) requestAnimationFrame(() => this.reportBox.scrollIntoView({ block: 'nearest' }));
  }

  /** Nothing if the seed that was typed is not a number. */
  private makeJudge(problem: string): Judge | undefined {
    const { engine } = this.core;
    this.seedFailure = undefined;
    this.changed();
    try {
      return new Judge(engine, problem, engine.readNumber('seed', this.seed));
    } catch (error) {
      if (!(error instanceof CircleworkError)) throw error;
      this.seedFailure = error;
      return undefined;
    }
  }

  private deskOf(problem: string): Desk {
    const desk = this.desks.get(problem) ?? {
      judge: new Judge(this.core.engine, problem, BigInt(defaultSeed)),
      python: new PythonPanel(
        problem,
        this.changed,
        () => this.makeJudge(problem),
        (report) => this.show(problem, report),
      ),
    };
    this.desks.set(problem, desk);
    return desk;
  }

  private download(problem: string, name: string, makeFiles: (judge: Judge) => Files): void {
    const judge = this.makeJudge(problem);
    if (judge) save(zipped(makeFiles(judge)), `${problem}-${name}.zip`);
  }

  private fileNote(problem: string, language: Language): Markup {
    const { file } = this;
    if (typeof file === 'object') return alert(sentence(file, language));
    const other = problems.find(({ id }) => id === file && id !== problem);
    return other ? alert(checkWords[language].otherProblem(other.words[language].title)) : nothing;
  }

  private kitCard(problem: string, language: Language): Markup {
    const say = checkWords[language];
    const instructions = [say.unpack, kitCommands, say.bringBack];
    const getKit = (): void =>
      this.download(problem, 'check', (judge) => kitFiles(judge, instructions));
    return html`<section class="stack check-card">
      <h2>${say.kit}</h2>
      <p><button type="button" @click=${getKit}>${say.getKit}</button></p>
      <p class="note">${say.unpack}</p>
      <pre>${kitCommands}</pre>
      <p class="note">${say.bringBack}</p>
      <p>${filePicker(say.openResults, (file) => this.openFile(file))}</p>
      ${this.fileNote(problem, language)}
    </section>`;
  }

  private exportCard(problem: string, language: Language): Markup {
    const say = checkWords[language];
    const { seed } = reportWords[language];
    const { seedFailure } = this;
    const getTests = (): void =>
      this.download(problem, this.naming, (judge) => testFiles(judge, this.naming, language));
    const setSeed = (event: Event): void => {
      this.seed = (event.target as HTMLInputElement).value;
      this.makeJudge(problem);
    };
    const setNaming = (event: Event): void => {
      this.naming = (event.target as HTMLSelectElement).value as Naming;
    };
    const options = Object.entries(namings).map(
      ([name, paths]) =>
        html`<option value=${name} ?selected=${name === this.naming}>${name}: ${paths(1).join(', ')}</option>`,
    );
    return html`<details>
        <summary>${say.forTeachers}</summary>
        <div class="check-export">
          <label>${say.names}<select @change=${setNaming}>${options}</select></label>
          <label>${seed}<input type="text" name="seed" .value=${this.seed} aria-invalid=${!!seedFailure} @input=${setSeed} /></label>
          <button type="button" @click=${getTests}>${say.getTests}</button>
        </div>
      </details>
      ${seedFailure ? alert(`${seed}. ${sentence(seedFailure, language)}`) : nothing}`;
  }

  render({ problem: { id, words }, language }: Context): Markup {
    const say = checkWords[language];
    const { judge, python } = this.deskOf(id);
    const { format, seconds, inputs, groups } = judge.suite;
    const [sample = ''] = inputs;
    const report = this.reports.get(id);
    const { input, answer } = reportWords[language];
    render(report ? reportPanel(report, language, this.play) : nothing, this.reportBox);
    return html`<div class="check">
      <div class="stack">
        <p>${words[language].rules} ${words[language].question} ${words[language].input} <span class="note">${groups.at(-1)?.limits}.</span></p>
        ${labelledTexts([
          [say.format, format],
          [input, sample],
          [answer, judge.answerTo(sample)],
        ])}
        <section class="stack check-card"><h2>${say.python}</h2>${python.render(language, seconds)}</section>
      </div>
      <div class="stack">
        ${this.reportBox}
        ${this.kitCard(id, language)} ${this.exportCard(id, language)}
      </div>
    </div>`;
  }
}
