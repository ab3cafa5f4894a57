import { html, type LitElement, nothing } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeFailure } from '../../../core/i18n/failure.js';
import type { Context, Markup, Solution } from '../../../core/widgets/context.js';
import { alert } from '../../../core/widgets/notes.js';
import { judgeEngine } from '../../judge/engine.js';
import { learner } from '../../practice/learner.js';
import { writeReceipt } from '../handin/receipt.js';
import { tidyName, workKey } from '../handin/submission.js';
import { type OpenTask, openTask } from './open-task.js';
import { earlierWorkScreen, nameScreen, nameTrouble, receiptScreen } from './screens.js';
import { newSitting, type SittingRecord, Sittings } from './sittings.js';
import { taskWords } from './words.js';

type Step =
  | { is: 'asking'; earlier: SittingRecord }
  | { is: 'naming'; typed: string; wasPressed: boolean }
  | { is: 'seated'; sitting: SittingRecord };

const naming: Step = { is: 'naming', typed: '', wasPressed: false };

/** A placeholder, used until a pupil is known. */
const nobody: SittingRecord = { id: '', name: '' };

/** What stands round a task: the question about earlier work, the name, and the receipt. */
export class TaskGate {
  private task!: OpenTask;
  private taskKey = '';
  private sittings!: Sittings;
  private step = naming;

  constructor(
    private readonly host: LitElement,
    private readonly panel: (context: Context) => Markup,
  ) {}

  content(context: Context): unknown {
    const { keys, language } = context;
    // A gradebook knows who is working.
    if (learner.id && !keys.handin) return this.panel(context.for({ id: learner.id }));
    const task = openTask(context);
    if ('reason' in task) return alert(describeFailure(task, language));
    if (keys.handin && keys.unknownProblem) return nothing;
    this.open(task);
    return cache(this.screen(context));
  }

  private open(task: OpenTask): void {
    this.task = task;
    if (workKey(task.work) === this.taskKey) return;
    this.taskKey = workKey(task.work);
    this.sittings = new Sittings(this.taskKey);
    const last = this.sittings.all.at(-1) ?? nobody;
    if (last.name || (!task.work.title && task.hasWork(last.id)))
      this.step = { is: 'asking', earlier: last };
    else this.step = task.work.title ? naming : { is: 'seated', sitting: last };
  }

  private go(step: Step): void {
    const isNewScreen = step.is !== 'naming' || this.step.is !== 'naming';
    this.step = step;
    this.host.requestUpdate();
    // The button that had the focus is gone. On a phone, a box would bring up the keyboard.
    if (isNewScreen && matchMedia('(hover: hover)').matches) void this.focusFirstBox();
  }

  private seat(sitting: SittingRecord, left?: SittingRecord): void {
    this.sittings.keep(sitting, left);
    this.go({ is: 'seated', sitting });
  }

  private startAfresh(): void {
    const isNamed = !!this.task.work.title;
    // The work that is left must be on record, or it could not be found again.
    if (isNamed || this.sittings.all.length === 0) this.sittings.keep(nobody);
    if (isNamed) this.go(naming);
    else this.seat(newSitting(''));
  }

  private async focusFirstBox(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('[part=name], #reply, [part=receipt]')?.focus();
  }

  private begin(typed: string, context: Context): void {
    if (nameTrouble(typed, context.language)) this.go({ is: 'naming', typed, wasPressed: true });
    else this.seat(newSitting(tidyName(typed)));
  }

  private async handIn(sitting: SittingRecord, solution: Solution): Promise<void> {
    const submission = { name: sitting.name, work: this.task.work, ...solution };
    const text = await writeReceipt(judgeEngine, submission);
    const about =
      'replies' in solution
        ? solution.replies.filter((reply) => !reply).length
        : solution.writtenIn;
    this.seat({ ...sitting, receipt: { text, about } });
  }

  /** Who is working, and the way to other work that may be theirs. */
  private sitter(sitting: SittingRecord, { language }: Context): Markup {
    const say = taskWords[language];
    const { id, name } = sitting;
    const other = this.sittings.besides(sitting).findLast((one) => this.task.hasWork(one.id));
    const openOther = (): void => other && this.seat(other, sitting);
    if (!name) {
      // Without names, the way back is offered only to someone who has done nothing yet and so may have misclicked.
      if (!other || this.task.hasWork(id)) return nothing;
      return html`<p class="sitter"><button type="button" class="quiet" @click=${openOther}>${say.undo}</button></p>`;
    }
    return html`<div class="links sitter">
      <b>${name}</b>
      <button type="button" class="quiet" @click=${() => this.startAfresh()}>${say.notMe}</button>
      ${
        other
          ? html`<span class="buttons remark">${say.hasOther}<button
            type="button"
            @click=${openOther}
          >${say.openOther}</button></span>`
          : nothing
      }
    </div>`;
  }

  private screen(context: Context): Markup {
    const { step } = this;
    const { title } = this.task.work;
    const startAfresh = (): void => this.startAfresh();
    if (step.is === 'asking')
      return earlierWorkScreen(() => this.seat(step.earlier), startAfresh, context);
    if (step.is === 'naming') {
      const type = (typed: string): void => this.go({ is: 'naming', typed, wasPressed: false });
      return nameScreen(step, type, () => this.begin(step.typed, context), context);
    }

    const { sitting } = step;
    const { id, name, receipt } = sitting;
    if (receipt)
      return receiptScreen(
        { name, title, ...receipt },
        () => this.seat({ id, name }),
        startAfresh,
        context,
      );
    const handIn = (solution: Solution): void => void this.handIn(sitting, solution);
    return html`${this.sitter(sitting, context)}
      ${keyed(id, this.panel(context.for(title ? { id, name, handIn } : { id })))}`;
  }
}
