// Defines <circle-work>. The package exports this as circlework/element.
import './problems.js';
import { defineElement } from '../core/element/circle-work.js';
import { type Pack, packSources } from '../core/element/packs.js';
import type { AnswerDetail, CheckDetail, ScoreDetail } from '../core/host/events.js';
import { served } from '../core/problem/catalogue.js';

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

// Whatever packs there are. Each is a chunk of its own, which is fetched when it is first imported.
const packs = import.meta.glob<Pack>('../packs/*/index.ts', { import: 'pack' });
for (const id of ['learn', 'practice', 'check', 'classroom'] as const) {
  const source = packs[`../packs/${id}/index.ts`];
  if (source) packSources[id] = source;
  else if (id !== 'classroom') served[id] = [];
}

defineElement();
