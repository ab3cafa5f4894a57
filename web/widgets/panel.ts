import { LitElement, type nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Solution } from '../handin/submission.js';
import type { Language } from '../i18n/language.js';
import { type PageWords, pageWords } from '../i18n/page.js';
import type { Inputs } from '../keys/inputs.js';
import type { Keys } from '../keys/keys.js';
import type { Problem, ProblemWords } from '../problems/problem.js';
import type { Core } from '../tasks/core.js';
import { type Ask, askingNow } from '../tasks/tasks.js';
import type { Stage } from './stage.js';

export type Markup = TemplateResult | typeof nothing;

/** What one mode leaves for the next to take. */
export interface Handover {
  /** A lesson's program, for the editor. */
  program?: string | undefined;
}

/** One pupil's turn at a task, on a computer that others may use too. */
export interface Sitting {
  /** Keeps their work apart in storage. It is empty outside a task, and for the first to sit down. */
  id: string;
  /** These two are there in work that is handed in. */
  name?: string;
  handIn?(solution: Solution): void;
}

/** What every panel is drawn for. It reads the keys afresh, so it is never behind them. */
export class Context {
  constructor(
    readonly core: Core,
    readonly keys: Keys,
    readonly inputs: Inputs,
    readonly handover: Handover,
    readonly sitting: Sitting = { id: '' },
    private readonly taskProblem?: Problem,
  ) {}

  get problem(): Problem {
    return this.taskProblem ?? this.keys.problem;
  }

  for(sitting: Sitting): Context {
    return new Context(this.core, this.keys, this.inputs, this.handover, sitting);
  }

  /** For one task of a set that mixes problems. */
  about(problem: Problem): Context {
    return new Context(this.core, this.keys, this.inputs, this.handover, this.sitting, problem);
  }

  get language(): Language {
    return this.keys.language;
  }

  get say(): PageWords {
    return pageWords[this.language];
  }

  get words(): ProblemWords {
    return this.problem.words[this.language];
  }

  get askNow(): Ask {
    return askingNow(this.core);
  }
}

/**
 * A piece of <circle-work> with state of its own. It has no shadow root, so that its parts stay
 * where a host page finds them. Off the page it keeps its state and does nothing.
 */
export class Panel extends LitElement {
  @property({ attribute: false }) context!: Context;

  /** Its picture, if it has one. */
  declare readonly stage?: Stage;

  /** Takes what was dropped on the element. */
  openFiles?(files: File[]): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    this.classList.add('panel');
    return this;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** On a phone, what the user has just asked for may be off the screen. */
  protected reveal(selector: string): void {
    requestAnimationFrame(() => this.querySelector(selector)?.scrollIntoView({ block: 'nearest' }));
  }
}

/** A course page may include the script once for each embedded element. */
export function defineOnce(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
