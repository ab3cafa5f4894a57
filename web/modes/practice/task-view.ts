import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { grouped } from '../../i18n/language.js';
import type { Question } from '../../judge/exercise.js';
import { figurePanel } from '../../widgets/figure.js';
import { alert, sentence, spaced, working } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import type { Stage } from '../../widgets/stage.js';
import { type Session, scoreOf } from './session.js';
import { practiceWords } from './words.js';

export interface TaskView {
  session: Session;
  /** How many tasks the set has. */
  count: number;
  question: Question;
  mistakes: string[];
  canReplay: boolean;
}

export interface PracticeActions {
  type(text: string): void;
  check(): void;
  /** `takesFocus` moves the focus to the reply box. */
  next(takesFocus: boolean): void;
  giveUp(): void;
  switchReplay(): void;
}

function verdict(view: TaskView, actions: PracticeActions, { language }: Context): Markup {
  const { session, question, mistakes, canReplay, count } = view;
  const { attempts, index, showsReply } = session;
  const attempt = attempts[index];
  if (!attempt) return nothing;
  const say = practiceWords[language];
  const wrong = attempt.reply === undefined ? say.shown : say.wrong;
  return html`<div class="answers verdict ${attempt.isRight ? 'right' : 'wrong'}">
    <b>${attempt.isRight ? say.right : spaced(wrong(grouped(question.answer)))}</b>
    ${mistakes.map((mistake) => html`<p>${say.fits} ${mistake}</p>`)}
    ${
      canReplay
        ? html`<p><button type="button" @click=${() => actions.switchReplay()}>
            ${showsReply ? say.playRight : say.playMine}
          </button></p>`
        : nothing
    }
    ${attempts.length === count ? html`<b>${say.over(scoreOf(session), count)}</b>` : nothing}
  </div>`;
}

export function taskView(
  view: TaskView,
  actions: PracticeActions,
  stage: Stage,
  context: Context,
): Markup {
  const { session, count, question } = view;
  const { problem, language } = context;
  const { attempts, index, failure } = session;
  const attempt = attempts[index];
  const isOver = attempts.length === count;
  const say = practiceWords[language];
  const words = problem.words[language];
  // A sandboxed frame never fires a form's submit event.
  const pressKey = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' &&
    !event.repeat &&
    !isOver &&
    (attempt ? actions.next(true) : actions.check());
  // On a phone the focus would bring up a keyboard over the new task.
  const next = ({ pointerType }: PointerEvent): void => actions.next(pointerType !== 'touch');
  // Each button has a place of its own, so that a second press never means something else.
  return html`<div class="explore">
    <div class="stack">
      <p part="statement">${words.rules}</p>
      <div class="answers" part="task" aria-live="polite">
        <span class="note">${say.progress(index + 1, count, scoreOf(session))}</span>
        <div>${question.givens.map(([value, meaning]) => html`<p><span class="value">${spaced(value)}</span> <span class="note">(${meaning})</span></p>`)}</div>
        <label id="question" for="reply">${spaced(question.text)}</label>
      </div>
    </div>
    ${figurePanel(stage, context)}
    <div class="stack">
      <input
        id="reply"
        name="reply"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        placeholder=${question.turn > 0n ? say.typeOrClick : say.yourAnswer}
        aria-invalid=${failure !== undefined}
        ?readonly=${attempt !== undefined}
        .value=${live(session.typed)}
        @input=${(event: Event) => actions.type((event.target as HTMLInputElement).value)}
        @keydown=${pressKey}
      />
      ${failure ? alert(sentence(failure, language)) : nothing}
      <div class="buttons">
        <button type="button" class=${attempt ? '' : 'primary'} aria-disabled=${attempt !== undefined} @click=${() => actions.check()}>
          ${say.check}
        </button>
        <button type="button" class=${attempt ? 'primary' : 'unseen'} @click=${next}>
          ${isOver ? say.newTasks : say.next}
        </button>
        <button type="button" class="aside" aria-disabled=${attempt !== undefined} @click=${() => actions.giveUp()}>
          ${say.giveUp}
        </button>
      </div>
      <div role="status">${verdict(view, actions, context)}</div>
      ${attempt && question.turn === 0n ? html`${working(question.analysis.working)}<p class="note">${words.idea}</p>` : nothing}
    </div>
  </div>`;
}
