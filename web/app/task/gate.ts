import { html, type LitElement, nothing } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { writeReceipt } from '../../handin/receipt.js';
import { type Solution, tidyName, workKey } from '../../handin/submission.js';
import { learner } from '../../host/learner.js';
import { describeFailure } from '../../i18n/failure.js';
import { alert } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { type OpenTask, openTask } from './open-task.js';
import { earlierWorkScreen, nameScreen, nameTrouble, receiptScreen } from './screens.js';
import { newSitting, type SittingRecord, Sittings } from './sittings.js';
import { taskWords } from './words.js';

type Step =
  | { is: 'asking'; earlier: SittingRecord }
  | { is: 'naming'; typed: string; wasPressed: boolean }
  /** `earlier` is other work under the same name, which the pupil may have meant to go on with. */
  | { is: 'seated'; sitting: SittingRecord; earlier?: SittingRecord | undefined };

const naming: Step = { is: 'naming', typed: '', wasPressed: false };

/** A task that asks for no name has this sitting before any is recorded. */
const firstSitting: SittingRecord = { id: '', name: '' };

/** What stands round a task: the question about earlier work, the name, and the receipt. */
export class TaskGate {
  private task!: OpenTask;
  private taskKey = '';
  private sittings!: Sittings;
  private step = naming;

  constructor(private readonly host: LitElement) {}

  content(context: Context, panel: (context: Context) => Markup): unknown {
    const { keys, language } = context;
    // A gradebook knows who is working.
    if (learner.id && !keys.handin) return panel(context.for({ id: learner.id }));
    const task = openTask(context);
    if ('reason' in task) return alert(describeFailure(task, language));
    if (keys.handin && keys.unknownProblem) return nothing;
    this.open(task);
    return cache(this.screen(context, panel));
  }

  private open(task: OpenTask): void {
    this.task = task;
    if (workKey(task.work) === this.taskKey) return;
    this.taskKey = workKey(task.work);
    this.sittings = new Sittings(this.taskKey);
    const last = this.sittings.all.at(-1);
    if (task.work.title) this.step = last ? { is: 'asking', earlier: last } : naming;
    else {
      const sitting = last ?? firstSitting;
      this.step = task.hasWork(sitting.id)
        ? { is: 'asking', earlier: sitting }
        : { is: 'seated', sitting };
    }
  }

  private go(step: Step): void {
    const isNewScreen = step.is !== 'naming' || this.step.is !== 'naming';
    this.step = step;
    if (step.is === 'seated') this.sittings.keep(step.sitting);
    this.host.requestUpdate();
    // The button that had the focus is gone. On a phone, a box would bring up the keyboard.
    if (isNewScreen && matchMedia('(hover: hover)').matches) void this.focusFirstBox();
  }

  private async focusFirstBox(): Promise<void> {
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>('[part=name], #reply, [part=receipt]')?.focus();
  }

  private begin(typed: string, context: Context): void {
    if (nameTrouble(typed, context.language)) {
      this.go({ is: 'naming', typed, wasPressed: true });
      return;
    }
    const earlier = this.sittings.under(typed).findLast(({ id }) => this.task.hasWork(id));
    this.go({ is: 'seated', sitting: newSitting(tidyName(typed)), earlier });
  }

  private async handIn(
    sitting: SittingRecord,
    solution: Solution,
    context: Context,
  ): Promise<void> {
    const submission = { name: sitting.name, work: this.task.work, ...solution };
    const text = await writeReceipt(context.core.engine, submission);
    const unanswered =
      'replies' in solution ? solution.replies.filter((reply) => !reply).length : 0;
    this.go({ is: 'seated', sitting: { ...sitting, receipt: { text, unanswered } } });
  }

  private screen(context: Context, panel: (context: Context) => Markup): Markup {
    const { step } = this;
    const { title } = this.task.work;
    const seat = (sitting: SittingRecord): void => this.go({ is: 'seated', sitting });
    const startAfresh = (earlier?: SittingRecord): void =>
      this.go(title ? naming : { is: 'seated', sitting: newSitting(''), earlier });
    if (step.is === 'asking')
      return earlierWorkScreen(
        () => seat(step.earlier),
        () => startAfresh(step.earlier),
        context,
      );
    if (step.is === 'naming') {
      const type = (typed: string): void => this.go({ is: 'naming', typed, wasPressed: false });
      return nameScreen(step, type, () => this.begin(step.typed, context), context);
    }

    const { sitting, earlier } = step;
    const { id, name, receipt } = sitting;
    if (receipt) {
      const reopen = (): void => seat({ id, name });
      return receiptScreen({ name, title, ...receipt }, reopen, () => startAfresh(), context);
    }
    const say = taskWords[context.language];
    const handIn = (solution: Solution): void => void this.handIn(sitting, solution, context);
    const link = (label: string, press: () => void): Markup =>
      html`<button type="button" class="quiet" @click=${press}>${label}</button>`;
    const pupil = title ? html`<b>${name}</b> ${link(say.notMe, () => startAfresh())}` : nothing;
    const wayBack = earlier
      ? link(title ? say.earlierUnderName : say.undo, () => seat(earlier))
      : nothing;
    return html`${title || earlier ? html`<div class="links sitter">${pupil} ${wayBack}</div>` : nothing}
      ${keyed(id, panel(context.for(title ? { id, name, handIn } : { id })))}`;
  }
}
