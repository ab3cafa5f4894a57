import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { refusal } from '../../../../core/engine/errors.js';
import type { Markup } from '../../../../core/widgets/context.js';
import { progressBar } from '../../../../core/widgets/controls.js';
import { save } from '../../../../core/widgets/files.js';
import { alert } from '../../../../core/widgets/notes.js';
import { readNumberBox } from '../../../../core/widgets/number-box.js';
import { defineOnce, Panel } from '../../../../core/widgets/panel.js';
import { textBox } from '../../../check/page/text-box.js';
import { readSet } from '../../../practice/exercise.js';
import { chosenProblems, freshSet, setBoxes } from '../set-boxes.js';
import { moodle } from './moodle.js';
import { sheet } from './sheet.js';
import { type Format, makeVariants, maxVariants, type Order } from './variants.js';
import { homeworkWords } from './words.js';

/** The page gets a turn after this much work. */
const sliceMilliseconds = 40;

class HomeworkForm extends Panel {
  @state() private typed = { ...freshSet(), variants: '4' };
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
    const variants = await makeVariants(order, format, this.context, goesOn);
    if (!variants) return;
    this.job = undefined;
    const name = `${order.set.problems.map(({ id }) => id).join('-')}-${format.fileName}`;
    if (variants.length < order.variants) this.found = variants.length;
    else save(format.file(variants, order), name);
  }

  protected override render(): Markup {
    const { typed, job, found, context } = this;
    const { language, askNow } = context;
    const say = homeworkWords[language];
    const set = readSet(chosenProblems(typed, context), typed, askNow);
    const { value: variants, failure } = typed.variants.trim()
      ? readNumberBox(askNow, 'variants', typed.variants, 1n, maxVariants)
      : { value: undefined, failure: refusal('syntax', 'no-variants', 'variants') };
    const order =
      variants && !('reason' in set) ? { variants: Number(variants), set, language } : undefined;
    const type = (change: Partial<typeof typed>): void => {
      this.typed = { ...typed, ...change };
      this.found = undefined;
    };
    const cancel = (): void => {
      this.job = undefined;
    };
    const button = (label: string, format: Format): Markup =>
      html`<button
        type="button"
        ?disabled=${!order}
        aria-disabled=${!!job}
        @click=${() => order && this.make(order, format)}
      >${label}</button>`;
    const box = { name: 'variants', label: say.variants, text: typed.variants, failure };
    const variantsBox = textBox(box, language, (text) => type({ variants: text }));
    return html`${setBoxes(typed, 'reason' in set ? set : undefined, type, context, variantsBox)}
      <div class="buttons">${button(say.saveSheet, sheet)} ${button(say.saveMoodle, moodle)}</div>
      ${job ? progressBar(job.share, cancel, context) : nothing}
      ${found === undefined ? nothing : alert(say.tooFew(found))}
      <p class="note">${say.aboutHomework}</p>`;
  }
}

defineOnce('circlework-homework', HomeworkForm);
