import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../../../core/i18n/failure.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert, sentence } from '../../../core/widgets/notes.js';

interface TextBox {
  name: string;
  label: string;
  text: string;
  failure: Failure | undefined;
}

/** A labelled box for a setting. In a row of `.fields`, its error goes under the whole row. */
export function textBox(
  { name, label, text, failure }: TextBox,
  language: Language,
  type: (text: string) => void,
): Markup {
  return html`<label class="field setting">${label}<input
    type="text"
    name=${name}
    aria-invalid=${!!failure}
    .value=${live(text)}
    @input=${onText(type)}
  /></label>
    ${failure ? html`<div class="remarks">${alert(`${label}. ${sentence(failure, language)}`)}</div>` : nothing}`;
}
