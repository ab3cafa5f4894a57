import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import { defaultSet, randomSeed, readSet } from '../../judge/exercise.js';
import { problems } from '../../problems/index.js';
import type { Problem } from '../../problems/problem.js';
import { progressBar } from '../../widgets/controls.js';
import { save } from '../../widgets/files.js';
import { alert } from '../../widgets/notes.js';
import { readNumberBox } from '../../widgets/number-box.js';
import { defineOnce, type Markup, Panel } from '../../widgets/panel.js';
import { textBox } from '../../widgets/text-box.js';
import { setBoxes } from '../set-boxes.js';
import { moodle } from './moodle.js';
import { sheet } from './sheet.js';
import { type Format, makeVariants, maxVariants, type Order } from './variants.js';
import { homeworkWords } from './words.js';

/** The page gets a turn after this much work. */
const sliceMilliseconds = 40;

class HomeworkForm extends Panel {
  /** Not the default seed of practice, which would show anyone the answers. */
  @state() private typed = { ...defaultSet, variants: '4', seed: randomSeed() };
  /** The open problem alone, until a box is ticked. */
  @state() private mixed: Problem[] | undefined;
  @state() private job: { share: number } | undefined;
  /** How many variants there were, if fewer than ordered. */
  @state() private found: number | undefined;

  private async make(order: Order, format: Format): Promise<void> {
    if (this.job) return;
    const job = { share: 0 };
    this.job = job;
    this.found = undefined;
    let sliceEnd = 0;
    const goesOn = async (share: number): Promise<boolean> => {
      if (performance.now() > sliceEnd) {
        job.share = share;
        this.requestUpdate();
        await new Promise((resolve) => setTimeout(resolve));
        sliceEnd = performance.now() + sliceMilliseconds;
      }
      return this.job === job;
    };
    const variants = await makeVariants(order, format, this.context.askNow, goesOn);
    if (!variants) return;
    this.job = undefined;
    const name = `${order.problems.map(({ id }) => id).join('-')}-${format.fileName}`;
    if (variants.length < order.variants) this.found = variants.length;
    else save(format.file(variants, order), name);
  }

  private problemBox(problem: Problem, chosen: Problem[]): Markup {
    const toggle = (): void => {
      this.mixed = problems.filter((one) => chosen.includes(one) !== (one === problem));
    };
    return html`<label class="switch"><input type="checkbox" .checked=${live(chosen.includes(problem))} @change=${toggle} />${problem.words[this.context.language].title}</label>`;
  }

  protected override render(): Markup {
    const { typed, job, found, context } = this;
    const { problem, language, askNow } = context;
    const say = homeworkWords[language];
    const chosen = this.mixed ?? [problem];
    const set = readSet(problem, typed, askNow);
    const { value: variants, failure } = readNumberBox(
      askNow,
      'variants',
      typed.variants,
      1n,
      maxVariants,
    );
    const order =
      variants && chosen.length > 0 && !('reason' in set)
        ? { problems: chosen, variants: Number(variants), set, language }
        : undefined;
    const type = (change: Partial<typeof typed>): void => {
      this.typed = { ...typed, ...change };
      this.found = undefined;
    };
    const cancel = (): void => {
      this.job = undefined;
    };
    const button = (label: string, format: Format): Markup =>
      html`<button type="button" ?disabled=${!order} aria-disabled=${!!job} @click=${() => order && this.make(order, format)}>${label}</button>`;
    const box = { name: 'variants', label: say.variants, text: typed.variants, failure };
    return html`<div class="buttons" role="group" aria-label=${context.say.problems}>${problems.map((one) => this.problemBox(one, chosen))}</div>
      ${chosen.length > 0 ? nothing : alert(say.noProblem)}
      <div class="fields">
        ${textBox(box, language, (text) => type({ variants: text }))}
        ${setBoxes('', typed, 'reason' in set ? set : undefined, language, type)}
      </div>
      <div class="buttons">${button(say.saveSheet, sheet)} ${button(say.saveMoodle, moodle)}</div>
      ${job ? progressBar(job.share, cancel, context) : nothing}
      ${found === undefined ? nothing : alert(say.tooFew(found))}
      <p class="note">${say.aboutHomework}</p>`;
  }
}

defineOnce('circlework-homework', HomeworkForm);
