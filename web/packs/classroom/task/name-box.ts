import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Language } from '../../../core/i18n/language.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert } from '../../../core/widgets/notes.js';
import { maxNameLength, tidyName } from '../handin/submission.js';
import { taskWords } from './words.js';

export interface NameBox {
  typed: string;
  /** Set once the pupil has tried to go on with a name that will not do. */
  trouble: string | undefined;
  type(text: string): void;
  press(): void;
}

/** Why that is no name. */
export function nameTrouble(typed: string, language: Language): string | undefined {
  const name = tidyName(typed);
  if (!/[\p{L}\p{N}]/u.test(name)) return taskWords[language].noName;
  return name.length > maxNameLength ? taskWords[language].longName(maxNameLength) : undefined;
}

/** The box, its button and its error. Its label is the caller's. */
export function nameBox(
  { typed, trouble, type, press }: NameBox,
  button: string,
  look = 'primary',
): Markup {
  // The browser must not offer the last pupil's name.
  return html`<input id="name" part="name" name="name" type="text" autocomplete="off" autocapitalize="words"
      spellcheck="false"
      aria-invalid=${!!trouble}
      .value=${live(typed)}
      @input=${onText(type)}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && press()}
    />
    <p><button type="button" part="begin" class=${look} @click=${press}>${button}</button></p>
    ${trouble ? alert(trouble) : nothing}`;
}
