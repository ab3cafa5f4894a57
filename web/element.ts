// Defines <circle-work>. The package exports this as circlework/element.
import { keepOwnKeys } from './page/keys.js';
import { CircleWork } from './ui/circle-work.js';

/** What `circlework-answer` reports. Numbers are decimal strings. */
export interface AnswerDetail {
  problem: string;
  input: Record<string, string>;
  answer: string;
}

/** What `circlework-score` reports. */
export interface ScoreDetail {
  problem: string;
  seed: string;
  score: number;
  max: number;
}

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
