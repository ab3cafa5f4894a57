import { html, nothing, type ReactiveControllerHost } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Context, Markup } from '../../../../core/widgets/context.js';
import { onText, quietMenu } from '../../../../core/widgets/controls.js';
import { alert, note, sentence } from '../../../../core/widgets/notes.js';
import { Judge } from '../../../check/judging/judge.js';
import { keysOfId } from '../../../check/judging/posed.js';
import { judgedIdOf, posedStatement } from '../../../check/page/posed.js';
import { judgeEngine } from '../../../judge/engine.js';
import { Shelf } from '../../../store/shelf.js';
import { menu } from '../menu.js';
import {
  exampleOutline,
  formOf,
  type Outline,
  outlineOf,
  questionOf,
  readOutline,
} from './outline.js';
import { type Editing, numberRow } from './rows.js';
import { sampleBoxes } from './sample.js';
import { posingWords } from './words.js';

/** One for a blank start, and one for each problem that was opened by its link and then edited. */
export const outlines = new Shelf<Outline>('outlines', 1);

export interface Posed {
  id: string;
  story: string;
}

/** The form in which a teacher sets their own problem, beside the statement that it makes. */
export class PosingForm {
  /** What an example has overwritten, until the next edit. */
  private replaced: Outline | undefined;
  /** The statement stays in sight while a box is half typed. */
  private lastId: string | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Undefined while the form has an error. */
  posed(context: Context): Posed | undefined {
    const { outline } = this.open(context);
    const { id } = readOutline(context.keys.problem, outline);
    return id ? { id, story: outline.story.trim() } : undefined;
  }

  private open({ keys }: Context): { name: string; outline: Outline } {
    const form = formOf(keys.problem);
    const linked = keys.isPosed ? judgedIdOf(keys).value : undefined;
    const story = (linked && keys.get('story')) || '';
    const name = linked ? `${linked} ${judgeEngine.variantSeed(0n, story)}` : keys.problem.id;
    return {
      name,
      outline: outlines.get(name) ?? outlineOf(form, linked ? keysOfId(linked) : form.blank, story),
    };
  }

  private keep(context: Context, outline: Outline, replaced?: Outline): void {
    this.replaced = replaced;
    void outlines.change(this.open(context).name, () => outline);
    this.host.requestUpdate();
  }

  private examples({ form, outline, language }: Editing, context: Context): Markup {
    const say = posingWords[language];
    const { replaced } = this;
    const choose = (index: number): void => {
      const example = form.examples[index];
      if (example) this.keep(context, exampleOutline(form, example, language), replaced ?? outline);
    };
    const items = form.examples.map(({ name }) => name[language]);
    const undo = (): void => replaced && this.keep(context, replaced);
    return html`<div class="links">
      ${quietMenu({ name: 'example', label: say.examples, items, chosen: -1, choose })}
      ${replaced ? html`<button type="button" class="quiet" @click=${undo}>${say.undo}</button>` : nothing}
    </div>`;
  }

  /** `seed` is that of the tests, since their number may depend on it. */
  content(context: Context, seed: bigint): Markup {
    const { language, keys } = context;
    const say = posingWords[language];
    const form = formOf(keys.problem);
    const { outline } = this.open(context);
    const { id, failures } = readOutline(keys.problem, outline);
    const change = (part: Partial<Outline>): void => this.keep(context, { ...outline, ...part });
    const editing = { form, outline, failures, language, change };
    const questions = Object.fromEntries(form.questions.map(({ name }, i) => [i, name[language]]));
    const ask = (chosen: string): void => change({ question: Number(chosen) });
    const shown = id ?? this.lastId;
    this.lastId = shown;
    const statement = (): Markup =>
      shown
        ? posedStatement(new Judge(judgeEngine, shown, seed), outline.story, language)
        : nothing;
    return html`<div class="posing">
      <div class="stack">
        ${this.examples(editing, context)}
        <label>${say.story}<textarea
          name="story"
          rows="4"
          placeholder=${say.aboutStory}
          aria-invalid=${!!failures.story}
          .value=${live(outline.story)}
          @input=${onText((story) => change({ story }))}
        ></textarea></label>
        ${failures.story ? alert(sentence(failures.story, language)) : nothing}
        <label class="posing-question">${say.question}
          ${menu('asks', say.question, questions, String(outline.question), ask)}
        </label>
        ${questionOf(form, outline).rows.map((row) => numberRow(row, editing))}
        ${failures.reads ? alert(sentence(failures.reads, language)) : nothing}
        ${sampleBoxes(id, editing)}
      </div>
      <div class="stack posing-preview ${id ? '' : 'old'}">
        ${note(id ? say.preview : say.oldPreview)} ${guard([shown, seed, outline.story, language], statement)}
      </div>
    </div>`;
  }
}
