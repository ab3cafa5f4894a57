import { html } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import type { Markup } from '../../../core/widgets/context.js';
import { save } from '../../../core/widgets/files.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { defaultSeed, Judge } from '../../check/judging/judge.js';
import { baseOf } from '../../check/judging/posed.js';
import { reportWords } from '../../check/judging/report-words.js';
import { type Naming, namings, testFiles } from '../../check/judging/test-files.js';
import { textBox } from '../../check/page/text-box.js';
import { zipped } from '../../check/zip.js';
import { judgeEngine } from '../../judge/engine.js';
import { teacherWords } from './words.js';

/** The tests and their answers, named as another judge wants them. */
class TestsForm extends Panel {
  /** Its id. */
  @property({ attribute: false }) problem!: string;
  @state() private seed = defaultSeed;
  @state() private naming: Naming = 'polygon';

  protected override render(): Markup {
    const { problem } = this;
    const { language, askNow } = this.context;
    const say = teacherWords[language];
    const { value: seed, failure } = askNow('readNumber', 'seed', this.seed);
    const getTests = async (): Promise<void> => {
      if (seed === undefined) return;
      const files = testFiles(new Judge(judgeEngine, problem, seed), this.naming, language);
      save(await zipped(files), `${baseOf(problem)}-${this.naming}.zip`);
    };
    const setSeed = (text: string): void => {
      this.seed = text;
    };
    const box = { name: 'tests-seed', label: reportWords[language].seed, text: this.seed, failure };
    const setNaming = (event: Event): void => {
      this.naming = (event.target as HTMLSelectElement).value as Naming;
    };
    const options = Object.entries(namings).map(
      ([name, paths]) =>
        html`<option value=${name} ?selected=${name === this.naming}>${name}: ${paths(1).join(', ')}</option>`,
    );
    return html`<div class="tests-form">
        <label>${say.names}<select @change=${setNaming}>${options}</select></label>
        ${textBox(box, language, setSeed)}
        <button type="button" ?disabled=${!!failure} @click=${getTests}>${say.getTests}</button>
      </div>`;
  }
}

defineOnce('circlework-tests', TestsForm);
