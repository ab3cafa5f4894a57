import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../../i18n/failure.js';
import { grouped } from '../../i18n/language.js';
import type { Question } from '../../judge/exercise.js';
import type { Problem } from '../../problems/problem.js';
import { figurePanel } from '../../widgets/figure.js';
import { alert, type Context, type Markup, sentence } from '../../widgets/notes.js';
import type { Stage } from '../../widgets/stage.js';
import { working } from '../explore/lesson.js';
import type { Session } from './session.js';
import { practiceWords } from './words.js';

export interface TaskView {
  problem: Problem;
  session: Session;
  question: Question;
  mistakes: string[];
  canReplay: boolean;
  showsReply: boolean;
  replyFailure: Failure | undefined;
}

export interface PracticeActions {
  type(text: string): void;
  proceed(): void;
  giveUp(): void;
  switchReplay(): void;
}

function verdict(view: TaskView, actions: PracticeActions, { language }: Context): Markup {
  const { session, question, mistakes, canReplay, showsReply } = view;
  const { attempt, score, exercises } = session;
  if (!attempt) return nothing;
  const say = practiceWords[language];
  const wrong = attempt.reply === undefined ? say.shown : say.wrong;
  return html`<div class="answers verdict ${attempt.isRight ? 'right' : 'wrong'}">
    <b>${attempt.isRight ? say.right : wrong(grouped(question.answer))}</b>
    ${mistakes.map((mistake) => html`<p>${say.fits} ${mistake}</p>`)}
    ${
      canReplay
        ? html`<p><button type="button" @click=${() => actions.switchReplay()}>
            ${showsReply ? say.playRight : say.playMine}
          </button></p>`
        : nothing
    }
    ${session.isOver ? html`<b>${say.over(score, exercises.length)}</b>` : nothing}
  </div>`;
}

export function practicePanel(
  view: TaskView,
  actions: PracticeActions,
  stage: Stage,
  context: Context,
): Markup {
  const { problem, session, question, replyFailure } = view;
  const { language } = context;
  const { attempt, index, score, exercises } = session;
  const say = practiceWords[language];
  const words = problem.words[language];
  const onward = session.isOver ? say.newTasks : say.next;
  // A sandboxed frame never fires a form's submit event.
  const pressKey = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && !event.repeat && !session.isOver && actions.proceed();
  return html`<div class="explore">
    <div class="stack">
      <p part="statement">${words.rules}</p>
      <div class="answers" part="task" aria-live="polite">
        <span class="note">${say.progress(index + 1, exercises.length, score)}</span>
        <div>${question.givens.map(([value, meaning]) => html`<p><span class="value">${value}</span> <span class="note">(${meaning})</span></p>`)}</div>
        <label id="question" for="reply">${question.text}</label>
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
        aria-invalid=${replyFailure !== undefined}
        ?readonly=${attempt !== undefined}
        .value=${live(session.typed)}
        @input=${(event: Event) => actions.type((event.target as HTMLInputElement).value)}
        @keydown=${pressKey}
      />
      ${replyFailure ? alert(sentence(replyFailure, language)) : nothing}
      <div class="buttons">
        <button type="button" class="primary" @click=${() => actions.proceed()}>
          ${attempt ? onward : say.check}
        </button>
        <button type="button" aria-disabled=${attempt !== undefined} @click=${() => actions.giveUp()}>
          ${say.giveUp}
        </button>
      </div>
      <div role="status">${verdict(view, actions, context)}</div>
      ${attempt && question.turn === 0n ? html`${working(question.analysis)}<p class="note">${words.idea}</p>` : nothing}
    </div>
  </div>`;
}
