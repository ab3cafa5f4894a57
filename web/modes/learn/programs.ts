import { html, type ReactiveControllerHost } from 'lit';
import { siteFolder } from '../../host/place.js';
import type { EditorId } from '../../keys/keys.js';
import type { Step } from '../../problems/lesson.js';
import { choices, quietMenu } from '../../widgets/controls.js';
import { copyButton } from '../../widgets/copy.js';
import { note } from '../../widgets/notes.js';
import type { Context, Markup } from '../../widgets/panel.js';
import { type Ending, listing, programOf, variables } from './listing.js';
import { learnWords } from './words.js';

const names: Record<Ending, string> = { py: 'Python', cpp: 'C++', pas: 'Pascal' };
const endings = Object.keys(names) as Ending[];
const editors: Partial<Record<Ending, EditorId>> = { py: 'python', cpp: 'cpp' };

/** A lesson's programs, in the language that the pupil has chosen. */
export class Programs {
  private chosen: Ending | undefined;

  constructor(private readonly host: ReactiveControllerHost & { context: Context }) {}

  private get ending(): Ending {
    return this.chosen ?? (this.host.context.keys.editor === 'cpp' ? 'cpp' : 'py');
  }

  /** One program as it runs. */
  traced({ program, lines }: NonNullable<Step['trace']>, turn: bigint): Markup {
    const { context } = this.host;
    const { ending } = this;
    const line = lines[Number(turn)];
    const source = programOf(program, ending, context);
    const menu = quietMenu({
      name: 'language',
      label: learnWords[context.language].language,
      text: `${names[ending]} ▾`,
      items: Object.values(names),
      chosen: endings.indexOf(ending),
      choose: (index) => this.choose(endings[index]),
    });
    return html`<div class="traced">
      ${listing(source, names[ending], line)}
      ${line && variables(line, lines[Number(turn) - 1], context)}
      <div class="links">${menu} ${this.opener(source.code, '')}</div>
    </div>`;
  }

  all(): Markup {
    const { context } = this.host;
    const { ending } = this;
    const { language, problem } = context;
    const say = learnWords[language];
    const one = ([program, score]: [string, number]): Markup => {
      const { title = '', about } = problem.lesson.words[language].programs[program] ?? {};
      const source = programOf(program, ending, context);
      return html`<div class="stack" data-score=${score}>
        <h3>${title}</h3>
        ${note(`${about} ${say.scores(score)}`)}
        <div class="links">${this.opener(source.code, title)} ${this.editor ? this.copier(source.code, title) : ''}</div>
        ${listing(source, title)}
      </div>`;
    };
    return html`<div class="programs">
      <div class="buttons" role="group" aria-label=${say.language}>${choices(names, ending, (to) => this.choose(to))}</div>
      ${Object.entries(problem.lesson.scores).map(one)}
    </div>`;
  }

  /** Missing for Pascal, and where the page has no editor. */
  private get editor(): EditorId | undefined {
    return siteFolder ? editors[this.ending] : undefined;
  }

  private choose(ending: Ending | undefined): void {
    this.chosen = ending;
    this.host.requestUpdate();
  }

  private copier(code: string, title: string): Markup {
    const { context } = this.host;
    return copyButton(code, context, title, context.say.copy);
  }

  private opener(code: string, title: string): Markup {
    const { context } = this.host;
    const { editor } = this;
    if (!editor) return this.copier(code, title);
    const open = (): void => {
      context.handover.program = code;
      context.keys.set({ mode: 'check', editor });
    };
    return html`<button type="button" class="quiet" @click=${open}>${learnWords[context.language].open}</button>`;
  }
}
