import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { defaultCount, randomSeed } from '../../judge/exercise.js';
import { save } from '../../widgets/files.js';
import { alert, sentence } from '../../widgets/notes.js';
import { readNumberBox } from '../../widgets/number-box.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { moodleFile } from './moodle.js';
import { sheet } from './sheet.js';
import { type Homework, makeHomework, maxVariants, type Order } from './variants.js';
import { homeworkWords } from './words.js';

const keys = ['variants', 'count', 'seed'] as const;

class HomeworkForm extends Panel {
  /** Not the default seed of practice, which would show anyone the answers. */
  @state() private typed = { variants: '4', count: defaultCount, seed: randomSeed() };

  protected override render(): Markup {
    const { typed } = this;
    const { problem, language, core, askNow: ask } = this.context;
    const say = homeworkWords[language];
    const boxes = {
      variants: readNumberBox(ask, 'variants', typed.variants, 1n, maxVariants),
      count: readNumberBox(ask, 'count', typed.count, 1n, BigInt(core.engine.maxExercises)),
      seed: readNumberBox(ask, 'seed', typed.seed, 0n),
    };
    const [variants, count, seed] = keys.map((key) => boxes[key].value);
    const order = variants && count && seed !== undefined ? { variants, count, seed } : undefined;

    const box = (key: keyof Order): Markup => {
      const { failure } = boxes[key];
      const type = (event: Event): void => {
        this.typed = { ...typed, [key]: (event.target as HTMLInputElement).value };
      };
      return html`<div class="field">
        <label>${say[key]}<input type="text" name=${key} aria-invalid=${!!failure} .value=${live(typed[key])} @input=${type} /></label>
        ${failure ? alert(sentence(failure, language)) : nothing}
      </div>`;
    };
    const button = (label: string, ending: string, write: (homework: Homework) => Blob): Markup => {
      const make = (): void => {
        if (order)
          save(write(makeHomework(problem, order, ask, language)), `${problem.id}-${ending}`);
      };
      return html`<button type="button" ?disabled=${!order} @click=${make}>${label}</button>`;
    };
    return html`<p class="note">${say.aboutHomework}</p>
      <div class="fields">${keys.map(box)}</div>
      <div class="buttons">
        ${button(say.saveSheet, 'homework.html', sheet)} ${button(say.saveMoodle, 'moodle.xml', moodleFile)}
      </div>`;
  }
}

defineOnce('circlework-homework', HomeworkForm);
