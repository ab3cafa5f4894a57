// Defines <circle-work>. The package exports this as circlework/element.
import { CircleWork } from '../core/element/circle-work.js';
import type { AnswerDetail, CheckDetail, ScoreDetail } from '../core/host/events.js';
import { defineOnce } from '../core/widgets/panel.js';

export type { AnswerDetail, CheckDetail, ScoreDetail };

type InputKey =
  'n' | 'k' | 's' | 'periods' | 'offsets' | 't' | 'liked' | 'bits' | 'm' | 'person' | 'start';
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
export interface CircleWorkElement extends HTMLElement, Record<InputKey | ViewKey, string> {}

declare global {
  interface HTMLElementTagNameMap {
    'circle-work': CircleWorkElement;
  }
  interface GlobalEventHandlersEventMap {
    'circlework-answer': CustomEvent<AnswerDetail>;
    'circlework-check': CustomEvent<CheckDetail>;
    'circlework-score': CustomEvent<ScoreDetail>;
  }
}

defineOnce('circle-work', CircleWork);
