// The package exports this as circlework/element.
import type {
  AnswerDetail,
  CheckDetail,
  GuessDetail,
  ScoreDetail,
  TurnDetail,
} from '../core/host/events.js';

export type { AnswerDetail, CheckDetail, GuessDetail, ScoreDetail, TurnDetail };

type InputKey =
  | 'n'
  | 'k'
  | 's'
  | 'periods'
  | 'offsets'
  | 't'
  | 'liked'
  | 'bits'
  | 'm'
  | 'person'
  | 'start'
  | 'first'
  | 'steps'
  | 'rule'
  | 'moves'
  | 'to';
type PosingKey = 'reads' | 'asks' | 'bounds' | 'story';
type ViewKey =
  | 'problem'
  | 'turn'
  | 'place'
  | 'theme'
  | 'view'
  | 'mode'
  | 'step'
  | 'answer'
  | 'seed'
  | 'count'
  | 'levels'
  | 'problems'
  | 'handin'
  | 'solutions'
  | 'editor';

/** Each property is the attribute of the same name, and is '' while that is absent. */
export interface CircleWorkElement
  extends HTMLElement,
    Record<InputKey | PosingKey | ViewKey, string> {
  /** From the start again, if the play has ended. */
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'circle-work': CircleWorkElement;
  }
  interface GlobalEventHandlersEventMap {
    'circlework-answer': CustomEvent<AnswerDetail>;
    'circlework-check': CustomEvent<CheckDetail>;
    'circlework-guess': CustomEvent<GuessDetail>;
    'circlework-turn': CustomEvent<TurnDetail>;
    'circlework-score': CustomEvent<ScoreDetail>;
  }
}

// Lit needs a page as soon as it is loaded, and a site's generator imports this on a server too.
// The bundler turns `require` into a plain call, so a browser still has the element at once.
declare const require: (path: string) => unknown;
if (typeof customElements !== 'undefined') require('./define-element.js');
