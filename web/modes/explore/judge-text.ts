import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeFailure } from '../../i18n/failure.js';
import { grouped } from '../../i18n/language.js';
import { longText } from '../../tasks/long-text.js';
import { filePicker } from '../../widgets/files.js';
import { alert, taskStatus } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import type { JudgeInput } from './judge-input.js';

export function judgeText(judge: JudgeInput, context: Context): Markup {
  const { say, language } = context;
  const isLong = judge.text.length > longText;

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!isLong && text.length <= longText) return;
    event.preventDefault();
    judge.setText(text);
  }

  function toggle(event: Event): void {
    judge.isShown = (event.target as HTMLDetailsElement).open;
  }

  return html`<details data-fold="input" .open=${live(judge.isShown)} @toggle=${toggle}>
      <summary>${say.judgeInput}</summary>
      <div class="stack">
      <label class="note" for="judge-text">${say.judgeHint}</label>
      <textarea
        id="judge-text"
        rows="4"
        spellcheck="false"
        placeholder=${isLong ? say.longText(grouped(judge.text.length)) : ''}
        aria-invalid=${judge.failure !== undefined}
        ?readonly=${isLong}
        .value=${live(isLong ? '' : judge.text)}
        @input=${(event: Event) => judge.setText((event.target as HTMLTextAreaElement).value)}
        @paste=${paste}
      ></textarea>
      ${judge.failure ? alert(describeFailure(judge.failure, language)) : nothing}
      ${judge.failure ? html`<p class="note">${say.formUnchanged}</p>` : nothing}
      <div class="buttons">
      ${filePicker(say.openFile, (file) => judge.setFile(file))}
      ${judge.text ? html`<button type="button" @click=${() => judge.setText('')}>${say.clear}</button>` : nothing}
      </div></div>
    </details>
    ${taskStatus(judge.pending, context)}`;
}
