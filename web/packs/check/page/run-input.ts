import type { ReactiveElement } from 'lit';
import { TabShelf } from '../../../core/host/storage.js';
import type { Core } from '../../../core/queries/core.js';
import { Queries } from '../../../core/queries/queries.js';
import type { Query } from '../../../core/queries/query.js';
import { type Attempt, attempt } from '../../judge/engine.js';
import type { Judge } from '../judging/judge.js';
import { isPosed } from '../judging/posed.js';

/** It lasts as long as the tab, so that the next pupil at this computer does not see it. */
const inputs = new TabShelf<string>('check', 1);

/** The input for Run and Follow, and its right answer. */
export class RunInput {
  /** The core solves its own problems, in the background if need be. A teacher's are all quick. */
  query: Query<string> | undefined;
  private posedAnswer: (Attempt<string> & { input: string }) | undefined;
  private typed: string | undefined;
  private readonly queries: Queries;

  /** 0.2.0 kept one input for both dialects, under `earlierName`. */
  constructor(
    private readonly host: ReactiveElement & { judge: Judge },
    private readonly name: string,
    earlierName: string,
  ) {
    this.queries = new Queries(host);
    this.typed = inputs.get(name) ?? inputs.get(earlierName);
  }

  /** The sample, until it is edited. */
  get text(): string {
    return this.typed ?? this.host.judge.suite.inputs[0] ?? '';
  }

  get answer(): Attempt<string> | undefined {
    return this.query ?? this.posedAnswer;
  }

  readonly type = (text: string): void => {
    this.typed = text;
    inputs.set(this.name, text);
    this.host.requestUpdate();
  };

  /** Resolves once its answer has been asked for. */
  async take(text: string): Promise<void> {
    this.type(text);
    await this.host.updateComplete;
  }

  update(core: Core): void {
    const { judge } = this.host;
    const { text: input } = this;
    if (!isPosed(judge.problem)) {
      this.queries.update(core, (ask) => {
        this.query = ask('solve', judge.problem, input);
      });
    } else if (input !== this.posedAnswer?.input) {
      this.posedAnswer = { ...attempt(() => judge.answerTo(input)), input };
    }
  }
}
