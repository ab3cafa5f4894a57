// What a piece of the page is drawn from, and what it gives back.
import type { nothing, TemplateResult } from 'lit';
import type { Language } from '../i18n/language.js';
import { type PageWords, pageWords } from '../i18n/page.js';
import type { Inputs } from '../keys/inputs.js';
import type { EditorId, Keys } from '../keys/keys.js';
import type { Problem, ProblemWords } from '../problem/problem.js';
import type { Core } from '../queries/core.js';
import { type Ask, askingNow } from '../queries/queries.js';

export type Markup = TemplateResult | typeof nothing;

/** What one mode leaves for the next to take. */
export interface Handover {
  /** A lesson's program, for the editor. */
  program?: string | undefined;
}

/** What a pupil hands in. An empty reply is an exercise that was left out. */
export type Solution = { replies: string[] } | { code: string; writtenIn: EditorId };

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
    private readonly exerciseProblem?: Problem,
  ) {}

  get problem(): Problem {
    return this.exerciseProblem ?? this.inputs.problem;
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
