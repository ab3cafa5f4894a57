import { html, type ReactiveControllerHost } from 'lit';
import { siteFolder } from '../../core/host/place.js';
import type { EditorId } from '../../core/keys/keys.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import { choices, quietMenu } from '../../core/widgets/controls.js';
import { copyButton } from '../../core/widgets/copy.js';
import { note } from '../../core/widgets/notes.js';
import type { Step } from './lesson.js';
import { type Extension, programListing, programOf, variables } from './listing.js';
import { lessonOf } from './problems.js';
import { learnWords } from './words.js';

const names: Record<Extension, string> = { py: 'Python', cpp: 'C++', pas: 'Pascal' };
const extensions = Object.keys(names) as Extension[];
const editors: Partial<Record<Extension, EditorId>> = { py: 'python', cpp: 'cpp' };

/** A lesson's programs, in the dialect that the pupil has chosen. */
export class Programs {
  private chosen: Extension | undefined;

  constructor(private readonly host: ReactiveControllerHost & { context: Context }) {}

  private get extension(): Extension {
    return this.chosen ?? (this.host.context.keys.editor === 'cpp' ? 'cpp' : 'py');
  }

  /** One program as it runs. */
  traced({ program, lines }: NonNullable<Step['trace']>, turn: bigint): Markup {
    const { context } = this.host;
    const { extension } = this;
    const line = lines[Number(turn)];
    const source = programOf(program, extension, context);
    const menu = quietMenu({
      name: 'language',
      label: learnWords[context.language].dialect,
      text: `${names[extension]} ▾`,
      items: Object.values(names),
      chosen: extensions.indexOf(extension),
      choose: (index) => this.choose(extensions[index]),
    });
    return html`<div class="traced">
      ${programListing(source, names[extension], line)}
      ${line && variables(line, lines[Number(turn) - 1], context)}
      <div class="links">${menu} ${this.opener(source.code, '')}</div>
    </div>`;
  }

  all(): Markup {
    const { context } = this.host;
    const { extension } = this;
    const { language, problem } = context;
    const say = learnWords[language];
    const one = ([program, score]: [string, number]): Markup => {
      const { title = '', about } = lessonOf(problem).words[language].programs[program] ?? {};
      const source = programOf(program, extension, context);
      return html`<div class="stack" data-score=${score}>
        <h3>${title}</h3>
        ${note(`${about} ${say.scores(score)}`)}
        <div class="links">
          ${this.opener(source.code, title)} ${this.editor ? this.copier(source.code, title) : ''}
        </div>
        ${programListing(source, title)}
      </div>`;
    };
    return html`<div class="programs">
      <div class="buttons" role="group" aria-label=${say.dialect}>
        ${choices(names, extension, (to) => this.choose(to))}
      </div>
      ${Object.entries(lessonOf(problem).scores).map(one)}
    </div>`;
  }

  /** Missing for Pascal, and where the page has no editor for this problem. */
  private get editor(): EditorId | undefined {
    return siteFolder && this.host.context.keys.offers('check')
      ? editors[this.extension]
      : undefined;
  }

  private choose(extension: Extension | undefined): void {
    this.chosen = extension;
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
