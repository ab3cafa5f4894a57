import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { hasLines } from '../../host/pasting.js';
import { describeFailure } from '../../i18n/failure.js';
import { grouped } from '../../i18n/language.js';
import { longText } from '../../queries/long-text.js';
import type { Context, Markup } from '../context.js';
import { filePicker } from '../files.js';
import { alert, note } from '../notes.js';
import type { JudgeInput } from './judge-input.js';

export function judgeRefusal(judge: JudgeInput, { language, words }: Context): Markup {
  const { failure } = judge.outcome;
  return failure ? alert(describeFailure(failure, language, words)) : nothing;
}

/** The whole input as text, with what is wrong with it. After a refused paste or drop it stands under the fields. */
export function judgeBox(judge: JudgeInput, context: Context): Markup {
  const { say, problem } = context;
  const isLong = judge.text.length > longText;
  const hasAnswer = context.inputs.isHidden && !!judge.outcome.statedOutput && !judge.isBeingTyped;
  const standIn = isLong ? say.longText(grouped(judge.text.length)) : hasAnswer && say.textHidden;

  function edit(event: InputEvent): void {
    judge.setText((event.target as HTMLTextAreaElement).value);
    judge.isBeingTyped = event.inputType !== 'insertFromPaste';
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!standIn && text.length <= longText) return;
    event.preventDefault();
    judge.setText(text);
  }

  const mayBeColumn =
    judge.isAtFields &&
    hasLines(judge.text) &&
    problem.fields.some(({ kind }) => kind !== 'number');
  const remark = mayBeColumn ? `${say.formUnchanged} ${say.linesAreInput}` : say.formUnchanged;
  // Next to the field that was pasted into, where a phone's keyboard does not cover it.
  const refusal = html`${judgeRefusal(judge, context)} ${note(judge.outcome.failure && remark)}`;
  return html`<div class="stack judge-box">
    ${judge.isAtFields ? refusal : nothing}
    <label class="note" for="judge-text">${judge.isAtFields && judge.text ? say.yourText : say.judgeHint}</label>
    <textarea
      id="judge-text"
      rows="4"
      spellcheck="false"
      placeholder=${standIn || ''}
      aria-invalid=${judge.outcome.failure !== undefined}
      ?readonly=${!!standIn}
      .value=${live(standIn ? '' : judge.text)}
      @input=${edit}
      @blur=${() => judge.typingEnded()}
      @paste=${paste}
    ></textarea>
    ${judge.isAtFields ? nothing : refusal}
    <div class="buttons">
      ${filePicker(say.openFile, (files) => judge.setFile(files, judge.isAtFields ? 'page' : 'box'))}
      ${
        judge.text || judge.isAtFields
          ? html`<button type="button" @click=${() => judge.clear()}>${say.clear}</button>`
          : nothing
      }
    </div>
  </div>`;
}
