// Defines <circle-work>. The package exports this as circlework/element.

import { CircleWork } from '../app/circle-work.js';
import type { AnswerDetail, ScoreDetail } from '../host/events.js';
import { keepOwnKeys } from '../host/keyboard.js';

export type { AnswerDetail, ScoreDetail };

declare global {
  interface HTMLElementTagNameMap {
    /** Its attributes are its whole interface. */
    'circle-work': HTMLElement;
  }
  interface GlobalEventHandlersEventMap {
    'circlework-answer': CustomEvent<AnswerDetail>;
    'circlework-score': CustomEvent<ScoreDetail>;
  }
}

CircleWork.addInitializer(keepOwnKeys);

// A course page may include the script once for each embedded element.
if (!customElements.get('circle-work')) customElements.define('circle-work', CircleWork);
