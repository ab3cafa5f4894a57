import { html, nothing } from 'lit';
import { state } from 'lit/decorators/state.js';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../../../core/i18n/failure.js';
import { Queries } from '../../../core/queries/queries.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onOneClick, onText } from '../../../core/widgets/controls.js';
import { figurePanel } from '../../../core/widgets/figure.js';
import { intro } from '../../../core/widgets/intro.js';
import { alert, note, sentence } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { Stage } from '../../../core/widgets/stage.js';
import { judgeEngine } from '../../judge/engine.js';
import {
  type Exercise,
  type ExerciseSet,
  type Question,
  questionOf,
} from '../../practice/exercise.js';
import { practiceOf } from '../../practice/problems.js';
import { isNoTap, prompt } from '../../practice/prompt.js';
import { openSet, progressName } from '../../practice/set.js';
import { practiceWords } from '../../practice/words.js';
import { variantOf } from '../handin/reply-marks.js';
import { emptySheet, type Sheet, sheets } from './sheets.js';

/** A set with `handin`: the pupil's own variant, in any order, with nothing called right or wrong. */
class AnswerSheet extends Panel {
  /** What the last press has to say. */
  @state() private notice: Failure | 'empty' | 'last' | undefined;
  private readonly queries = new Queries(this);
  override readonly stage = new Stage(this);
  private name = '';
  private exercises: Exercise[] = [];
  private question!: Question;

  private get sheet(): Sheet {
    return sheets.get(this.name) ?? emptySheet;
  }

  private change(changes: (sheet: Sheet) => Partial<Sheet>): void {
    this.notice = undefined;
    void sheets.change(this.name, (sheet = emptySheet) => ({ ...sheet, ...changes(sheet) }));
  }

  private type(text: string): void {
    const { index } = this.sheet;
    this.change(({ typed }) => ({
      typed: this.exercises.map((_, i) => (i === index ? text : (typed[i] ?? ''))),
    }));
  }

  private read(index: number): { value?: bigint | undefined; failure?: Failure | undefined } {
    const text = this.sheet.typed[index] ?? '';
    return text.trim() ? this.context.askNow('readNumber', 'reply', text) : {};
  }

  private open(index: number, takesFocus: boolean): void {
    if (index < this.exercises.length) this.change(() => ({ index }));
    else this.notice = 'last';
    if (takesFocus) this.querySelector<HTMLElement>('#reply')?.focus({ preventScroll: true });
    this.reveal(this.notice ? '.outcome' : '[part=task]');
  }

  private next(takesFocus: boolean): void {
    const { index } = this.sheet;
    const { value, failure } = this.read(index);
    if (value === undefined) this.notice = failure ?? 'empty';
    else this.open(index + 1, takesFocus);
  }

  /** A reply that cannot be read would cost its point, so the pupil is taken back to it. */
  private handIn(): void {
    const readings = this.exercises.map((_, i) => this.read(i));
    const unread = readings.findIndex(({ failure }) => failure);
    if (unread < 0) {
      this.context.sitting.handIn?.({ replies: readings.map(({ value }) => String(value ?? '')) });
      return;
    }
    this.open(unread, true);
    this.notice = readings[unread]?.failure;
  }

  protected override willUpdate(): void {
    const { core, keys, sitting, language } = this.context;
    this.queries.update(core, (ask) => {
      // The task's gate lets no pupil in unless the keys name a set.
      const set = openSet(keys, ask) as ExerciseSet;
      this.name = progressName(set, sitting.id);
      if (this.exercises.length === 0)
        this.exercises = variantOf(judgeEngine, set, sitting.name ?? '');
      const exercise = this.exercises[this.sheet.index] as Exercise;
      const question = questionOf(exercise, ask, language);
      this.question = question;
      this.stage.update(ask, {
        play: question.analysis.play,
        values: exercise.values,
        turn: String(question.turn),
        place: null,
        pick: question.turn > 0n ? (item) => this.type(String(item)) : undefined,
        hides: 'future',
        controls: 'none',
      });
    });
  }

  private exerciseButton(exercise: number): Markup {
    const isAnswered = this.read(exercise).value !== undefined;
    return html`<button
      type="button"
      class=${isAnswered ? 'answered' : ''}
      aria-label=${practiceWords[this.context.language].exercise(exercise + 1, isAnswered)}
      aria-current=${exercise === this.sheet.index}
      @click=${(event: PointerEvent) => this.open(exercise, isNoTap(event))}
    >${exercise + 1}</button>`;
  }

  private noticeText(): Markup {
    const { notice, exercises } = this;
    const { language } = this.context;
    const say = practiceWords[language];
    if (notice !== 'last')
      return notice
        ? alert(notice === 'empty' ? say.noReply : sentence(notice, language))
        : nothing;
    const left = exercises.filter((_, i) => this.read(i).value === undefined).length;
    return html`<p class="remark">${say.lastDone(left)}</p>`;
  }

  protected override render(): Markup {
    const { exercises, question, notice } = this;
    const { index, typed } = this.sheet;
    const context = this.context.about((exercises[index] as Exercise).problem);
    const say = practiceWords[context.language];
    const { rules } = practiceOf(context.problem).summary[context.language];
    const isLast = index + 1 === exercises.length;
    const pressKey = ({ key, repeat }: KeyboardEvent): unknown =>
      key === 'Enter' && !repeat && this.next(true);
    return html`<div class="spread practice">
      ${intro(context, false, context.keys.problems)}
      <div class="stack work">
        <div class="stack task" part="task">
          ${prompt(question, say.place(index + 1, exercises.length), context)}
          <div class="buttons replying">
            <input id="reply" name="reply" type="text" inputmode="numeric" autocomplete="off"
              placeholder=${question.turn > 0n ? say.typeOrClick : say.yourAnswer}
              aria-invalid=${typeof notice === 'object'}
              .value=${live(typed[index] ?? '')}
              @input=${onText((text) => this.type(text))}
              @keydown=${pressKey}
            />
            <button
              type="button"
              class=${notice === 'last' ? '' : 'primary'}
              @click=${onOneClick((event) => this.next(isNoTap(event)))}
            >${isLast ? say.keep : say.next}</button>
            <button
              type="button"
              class="quiet"
              @click=${onOneClick((event) => this.open(index + 1, isNoTap(event)))}
            >${say.leaveOut}</button>
          </div>
        </div>
        <div class="buttons sheet-bar">
          <div class="buttons task-numbers" role="group" aria-label=${say.exercises}>
            ${exercises.map((_, i) => this.exerciseButton(i))}
          </div>
          <button
            type="button"
            part="hand-in"
            class=${notice === 'last' ? 'aside primary' : 'aside'}
            @click=${() => this.handIn()}
          >${context.say.handIn}</button>
        </div>
        <div class="outcome" role="status">${this.noticeText()}</div>
      </div>
      ${figurePanel(this.stage, context)}
      <div class="stack lesson">${note(rules)} ${note(say.untold)}</div>
    </div>`;
  }
}

defineOnce('circlework-answer-sheet', AnswerSheet);
