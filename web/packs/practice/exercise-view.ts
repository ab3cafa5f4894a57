import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { grouped } from '../../core/i18n/language.js';
import type { Problem } from '../../core/problem/problem.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import { onText } from '../../core/widgets/controls.js';
import { figurePanel } from '../../core/widgets/figure.js';
import { intro } from '../../core/widgets/intro.js';
import { alert, sentence, spaced, working } from '../../core/widgets/notes.js';
import type { Stage } from '../../core/widgets/stage.js';
import type { Question } from './exercise.js';
import { practiceOf } from './problems.js';
import { isNoTap, prompt } from './prompt.js';
import { type Session, scoreOf } from './session.js';
import { type PracticeWords, practiceWords } from './words.js';

export interface ExerciseView {
  session: Session;
  problem: Problem;
  /** How many exercises the set has. */
  count: number;
  question: Question;
  /** The last reply, if it is wrong. */
  wrong: bigint | undefined;
  /** Whether the answer may be shown. */
  isTold: boolean;
  mistakes: string[];
  canReplay: boolean;
}

/** `takesFocus` moves the focus to the reply box. */
export interface PracticeActions {
  type(text: string): void;
  check(): void;
  next(takesFocus: boolean): void;
  /** Also undoes itself. */
  restart(takesFocus: boolean): void;
  giveUp(takesFocus: boolean): void;
  switchReplay(): void;
}

function headline({ session, question, wrong, isTold }: ExerciseView, say: PracticeWords): string {
  const { replies, hasEnded } = session;
  if (replies.includes(question.answer)) return replies.length > 1 ? say.rightLate : say.right;
  const shown = isTold ? say.shown(grouped(question.answer)) : '';
  if (wrong === undefined) return shown || say.skipped;
  return `${say.wrong(grouped(wrong))} ${hasEnded ? shown : say.again}`;
}

function hint({ question, wrong = 0n }: ExerciseView, say: PracticeWords): Markup {
  const { first = 0n, n } = question.analysis.play?.ring ?? {};
  const isOutside = n && (wrong < first || wrong >= first + n);
  return html`<p>
    ${say.hint} ${isOutside ? spaced(say.range(first, grouped(first + n - 1n))) : ''} ${question.hint}
  </p>`;
}

function verdict(view: ExerciseView, actions: PracticeActions, say: PracticeWords): Markup {
  const { session, question, isTold, mistakes, canReplay, count } = view;
  const { marks, index, replies, hasEnded, showsReply } = session;
  if (marks.length === index) return nothing;
  const otherPicture = isTold ? say.playRight : say.backToExercise;
  return html`<div class="stack verdict ${replies.includes(question.answer) ? 'right' : 'wrong'}">
    <div class="headline"><b>${spaced(headline(view, say))}</b>${hasEnded ? nothing : hint(view, say)}</div>
    ${mistakes.map((mistake) => html`<p>${say.fits} ${mistake}</p>`)}
    ${
      canReplay
        ? html`<p>
          <button
            type="button"
            @click=${() => actions.switchReplay()}
          >${showsReply ? otherPicture : say.playMine}</button>
        </p>`
        : nothing
    }
    ${hasEnded && marks.length === count ? html`<b>${say.over(scoreOf(session), count)}</b>` : nothing}
  </div>`;
}

export function exerciseView(
  view: ExerciseView,
  actions: PracticeActions,
  stage: Stage,
  context: Context,
): Markup {
  const { session, count, question } = view;
  const { keys, language } = context;
  const { marks, index, hasEnded, failure } = session;
  const isLast = index + 1 === count;
  const isSet = keys.view === 'task';
  const say = practiceWords[language];
  // A sandboxed frame never fires a form's submit event.
  function pressKey({ key, repeat }: KeyboardEvent): void {
    if (key !== 'Enter' || repeat) return;
    if (!hasEnded) actions.check();
    else if (!isLast) actions.next(true);
  }
  // Selects a wrong reply, so that the next one replaces it and is not typed after it.
  function selectWrongReply(event: Event): void {
    if (!hasEnded && session.typed === String(view.wrong))
      (event.target as HTMLInputElement).select();
  }
  const { rules, idea } = practiceOf(view.problem).summary[language];
  // Each button has a place of its own, so that a second press never means something else.
  return html`<div class="spread practice">
    ${intro(context, false, keys.problems)}
    <div class="stack work">
      <div class="stack task" part="task">
        ${prompt(question, say.progress(index + 1, count, scoreOf(session)), context)}
        <div class="buttons replying">
        <input id="reply" name="reply" type="text" inputmode="numeric" autocomplete="off"
          placeholder=${question.turn > 0n ? say.typeOrClick : say.yourAnswer}
          aria-invalid=${failure !== undefined}
          ?readonly=${hasEnded}
          .value=${live(session.typed)}
          @input=${onText((typed) => actions.type(typed))}
          @keydown=${pressKey}
          @focus=${selectWrongReply}
        />
          <button
            type="button"
            class=${hasEnded ? '' : 'primary'}
            aria-disabled=${hasEnded}
            @click=${() => actions.check()}
          >${say.check}</button>
          <button
            type="button"
            class=${hasEnded && !(isLast && isSet) ? 'primary' : 'unseen'}
            @click=${(event: PointerEvent) => actions.next(isNoTap(event))}
          >${isLast ? say.newExercises : say.next}</button>
        </div>
      </div>
      <div class="links">
        <button
          type="button"
          class="quiet"
          aria-disabled=${hasEnded}
          @click=${(event: PointerEvent) => actions.giveUp(isNoTap(event))}
        >${isSet ? say.skip : say.giveUp}</button>
        <button
          type="button"
          class=${marks || session.cleared ? 'quiet' : 'quiet unseen'}
          @click=${(event: PointerEvent) => actions.restart(isNoTap(event))}
        >${marks || !session.cleared ? say.restart : say.resume}</button>
      </div>
      ${failure ? alert(sentence(failure, language)) : nothing}
    </div>
    <div class="outcome" role="status">${verdict(view, actions, say)}</div>
    ${figurePanel(stage, context, { hasMore: true })}
    <div class="stack lesson">
      ${
        hasEnded && !isSet && question.turn === 0n
          ? html`${working(question.working)}<p class="note">${idea}</p>`
          : nothing
      }
      <p class="note">${rules}</p>
    </div>
  </div>`;
}
