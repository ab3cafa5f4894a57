import { html, type LitElement, nothing, type ReactiveController } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { keyed } from 'lit/directives/keyed.js';
import { describeFailure } from '../../../core/i18n/failure.js';
import type { Language } from '../../../core/i18n/language.js';
import { Keys } from '../../../core/keys/keys.js';
import type { Context, Markup, Solution } from '../../../core/widgets/context.js';
import { alert } from '../../../core/widgets/notes.js';
import { editorPlace } from '../../check/page/editor-place.js';
import { judgeEngine } from '../../judge/engine.js';
import { learner } from '../../practice/learner.js';
import { writeReceipt } from '../handin/receipt.js';
import { maxTitleLength, tidyName, type Work, workKey } from '../handin/submission.js';
import { type NameBox, nameTrouble } from './name-box.js';
import { type OpenTask, openTask } from './open-task.js';
import { OverReload } from './over-reload.js';
import { earlierWorkScreen, nameScreen, receiptScreen, whoseWorkScreen } from './screens.js';
import { sitterLine } from './sitter.js';
import { newSitting, type SittingRecord, Sittings } from './sittings.js';
import { taskWords } from './words.js';

/**
 * `own` is who sat at this tab before it was reloaded, and `wasMissed` is set if a pupil came back to
 * work that is not here. The last two fields are the state of the box for a name.
 */
type Step = (
  | { is: 'asking'; own?: SittingRecord }
  | { is: 'naming' | 'resuming' }
  | { is: 'seated'; sitting: SittingRecord; wasMissed?: boolean }
) & { typed?: string; wasPressed?: boolean };

const overReload = new OverReload<Step>();

/** What stands round a task: the question about earlier work, the name, and the receipt. */
export class TaskGate implements ReactiveController {
  /** Empty while no task is on the screen. */
  private taskKey = '';
  private work!: Work;
  private sittings!: Sittings;
  private step!: Step;

  constructor(
    private readonly host: LitElement,
    private readonly panel: (context: Context) => Markup,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('pagehide', this.part);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.part);
  }

  hostUpdated(): void {
    // Whoever opens the task again may be another pupil.
    if (new Keys(this.host).view !== 'task') this.taskKey = '';
  }

  private readonly part = (): void => {
    if (this.taskKey) overReload.keep(this.taskKey, this.step);
  };

  content(context: Context): unknown {
    const { keys, language } = context;
    // A gradebook knows who is working.
    if (learner.id && !keys.handin) return this.panel(context.for({ id: learner.id }));
    const task = openTask(context);
    if ('reason' in task) return alert(describeFailure(task, language));
    if (keys.handin && keys.unknownProblem) return nothing;
    this.open(task, keys.mode === 'check' ? editorPlace(this.host, task.work.problems.join()) : '');
    this.recordFirstWork();
    const isTitleLong = tidyName(task.work.title).length > maxTitleLength;
    // Work that was begun under such a title must still open.
    const isOpen = !isTitleLong || this.sittings.all.length > 0;
    return html`${isTitleLong ? alert(taskWords[language].longTitle(maxTitleLength)) : nothing}
      ${cache(isOpen ? this.screen(context) : nothing)}`;
  }

  private open({ work, hasWork }: OpenTask, place: string): void {
    const key = workKey(work) + place;
    if (key === this.taskKey) return;
    this.taskKey = key;
    this.work = work;
    this.sittings = new Sittings(key, hasWork, !!work.title);
    const last = overReload.take(key);
    if (last?.is === 'seated' && (last.sitting.name || hasWork(last.sitting.id)))
      this.step = { is: 'asking', own: last.sitting };
    else this.step = last ?? (this.sittings.all.length > 0 ? { is: 'asking' } : this.firstStep());
  }

  private firstStep(): Step {
    return this.work.title ? { is: 'naming' } : { is: 'seated', sitting: newSitting('') };
  }

  /** A sitting with no name is recorded once it has work, so that a mere look leaves nothing behind. */
  private recordFirstWork(): void {
    const { step, sittings } = this;
    if (step.is !== 'seated' || sittings.find(step.sitting.id)) return;
    if (sittings.hasWork(step.sitting.id)) sittings.keep(step.sitting);
  }

  private show(step: Step): void {
    this.step = step;
    this.host.requestUpdate();
  }

  private go(step: Step): void {
    this.show(step);
    // The button that had the focus is gone. On a phone, a box would bring up the keyboard.
    if (matchMedia('(hover: hover)').matches) void this.focusFirstBox();
  }

  private async focusFirstBox(): Promise<void> {
    await this.host.updateComplete;
    const boxes = '.gate [part=name], #reply, [part=receipt], .nameless button';
    this.host.renderRoot.querySelector<HTMLElement>(boxes)?.focus();
  }

  private seat(sitting: SittingRecord, left?: SittingRecord): void {
    this.sittings.keep(sitting, left);
    this.go({ is: 'seated', sitting });
  }

  private resume(own?: SittingRecord): void {
    const [only, other] = this.sittings.all;
    const known = own ?? (only?.name || other ? undefined : only);
    this.go(known ? { is: 'seated', sitting: known } : { is: 'resuming' });
  }

  /** The same name always goes on with its own work. */
  private takeName(name: string): void {
    const { step, sittings } = this;
    const own = sittings.named(name);
    const sitting = own ?? (step.is === 'seated' ? { ...step.sitting, name } : newSitting(name));
    sittings.keep(sitting);
    this.go({ is: 'seated', sitting, wasMissed: !own && step.is === 'resuming' });
  }

  /** Why taking this name could mix up two pupils' work. Only a task with no title has such cases. */
  private clash(name: string, language: Language): string | undefined {
    const { step, sittings } = this;
    const isKnown = !!sittings.named(name);
    if (step.is === 'seated' && isKnown && sittings.hasWork(step.sitting.id))
      return taskWords[language].nameTaken;
    const mayBeNameless = step.is === 'resuming' && !isKnown && sittings.nameless.length > 0;
    return mayBeNameless ? taskWords[language].noSuchName : undefined;
  }

  private nameBox({ language }: Context): NameBox {
    const { step } = this;
    const { typed = '', wasPressed } = step;
    const name = tidyName(typed);
    const trouble = nameTrouble(typed, language) ?? this.clash(name, language);
    return {
      typed,
      trouble: wasPressed ? trouble : undefined,
      type: (text) => this.show({ ...step, typed: text, wasPressed: false }),
      press: () => (trouble ? this.show({ ...step, wasPressed: true }) : this.takeName(name)),
    };
  }

  private async handIn(sitting: SittingRecord, solution: Solution): Promise<void> {
    const submission = { name: sitting.name, work: this.work, ...solution };
    const text = await writeReceipt(judgeEngine, submission);
    const about =
      'replies' in solution
        ? solution.replies.filter((reply) => !reply).length
        : solution.writtenIn;
    this.seat({ ...sitting, receipt: { text, about } });
  }

  private screen(context: Context): Markup {
    const { step, sittings } = this;
    const { title } = this.work;
    const box = this.nameBox(context);
    const startAfresh = (): void => this.go(this.firstStep());
    if (step.is === 'asking')
      return earlierWorkScreen(() => this.resume(step.own), startAfresh, context);
    if (step.is === 'naming') return nameScreen(box, context);
    if (step.is !== 'seated')
      return whoseWorkScreen(sittings, box, (one) => this.seat(one), startAfresh, context);

    // Another tab may have handed it in.
    const sitting = sittings.find(step.sitting.id) ?? step.sitting;
    const { id, name, receipt } = sitting;
    const reopen = (): void => this.seat({ ...sitting, receipt: undefined });
    if (receipt) return receiptScreen({ name, title, ...receipt }, reopen, startAfresh, context);
    const actions = {
      leave: () => this.go({ is: title ? 'naming' : 'asking' }),
      goBack: () => this.resume(),
      open: (other: SittingRecord) => this.seat(other, sitting),
    };
    const handIn = (solution: Solution): void => void this.handIn(sitting, solution);
    return html`${sitterLine(sitting, !!step.wasMissed, sittings, box, actions, context)}
      ${keyed(id, this.panel(context.for(title ? { id, name, handIn } : { id })))}`;
  }
}
