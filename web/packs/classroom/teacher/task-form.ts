import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { cache } from 'lit/directives/cache.js';
import { live } from 'lit/directives/live.js';
import type { EditorId } from '../../../core/keys/keys.js';
import type { Entries } from '../../../core/keys/link.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { type ExerciseSet, keysOfSet, readSet } from '../../practice/exercise.js';
import { maxTitleLength, tidyName } from '../handin/submission.js';
import { menu } from './menu.js';
import { freshSet, setBoxes, type TypedSet } from './set-boxes.js';
import './share/hand-out.js';
import './tests-form.js';
import { teacherWords } from './words.js';

type Kind = 'questions' | EditorId | 'tests';

/** “Set a task”: questions or a program, to hand in or to practise. */
class TaskForm extends Panel {
  /** The link to the table of marks. */
  @property({ attribute: false }) marksLink: Markup = nothing;
  /** These two follow the open mode and today's date, until they are changed. */
  @state() private chosenKind: Kind | undefined;
  @state() private typedTitle: string | undefined;
  @state() private typed = freshSet();
  /** The set's boxes take the place of the link, which keeps the form short. */
  @state() private isChanging = false;
  private readonly testsSeed = this.typed.seed;

  /** The kinds of task that the open problem allows, with their labels. */
  private get kinds(): Partial<Record<Kind, string>> {
    const { keys, language } = this.context;
    const { questions, ...programs } = teacherWords[language].kinds;
    return { ...(keys.offers('practice') && { questions }), ...(keys.offers('check') && programs) };
  }

  private get kind(): Kind {
    const { mode, editor } = this.context.keys;
    const wanted = this.chosenKind ?? (mode === 'check' ? editor : 'questions');
    return wanted in this.kinds ? wanted : (Object.keys(this.kinds)[0] as Kind);
  }

  private get workTitle(): string {
    return (
      this.typedTitle ??
      new Date().toLocaleDateString(this.context.language, { day: 'numeric', month: 'long' })
    );
  }

  private offer(task: Record<string, string>): Markup {
    const { context } = this;
    const handin = tidyName(this.workTitle);
    if (handin.length > maxTitleLength)
      return alert(teacherWords[context.language].longTitle(maxTitleLength));
    const look = Object.fromEntries(context.keys.entries(['lang', 'theme', 'solutions']));
    const offer: Entries = Object.entries({
      problem: context.problem.id,
      ...look,
      view: 'task',
      ...task,
      ...(handin && { handin }),
    });
    return html`<circlework-hand-out
      .context=${context}
      .offer=${offer}
      .more=${handin ? this.marksLink : nothing}
    ></circlework-hand-out>`;
  }

  private offerSet(set: ExerciseSet): Markup {
    const ids = set.problems.map(({ id }) => id);
    const mixed = ids.length > 1 && { problems: ids.join() };
    return this.offer({ problem: ids[0] ?? '', mode: 'practice', ...mixed, ...keysOfSet(set) });
  }

  private questions(): Markup {
    const { context, typed } = this;
    const { problem, language, askNow } = context;
    const say = teacherWords[language];
    const set = readSet(typed.mixed ?? [problem], typed, askNow);
    const toggle = (): void => {
      this.isChanging = !this.isChanging;
    };
    const type = (change: Partial<TypedSet>): void => {
      this.typed = { ...typed, ...change };
    };
    const isWrong = 'reason' in set;
    const titles = isWrong ? '' : set.problems.map(({ words }) => words[language].title).join(', ');
    return html`<div class="buttons">
        <button
          type="button"
          class=${this.isChanging ? 'primary' : ''}
          aria-expanded=${this.isChanging}
          ?disabled=${isWrong}
          @click=${toggle}
        >${this.isChanging ? say.done : say.change}</button>
        <span>${isWrong ? '' : say.summary(titles, set.count, keysOfSet(set).levels)}</span>
      </div>
      ${isWrong || this.isChanging ? setBoxes(typed, isWrong ? set : undefined, type, context) : this.offerSet(set)}`;
  }

  private program(editor: EditorId): Markup {
    const { words, language } = this.context;
    const seed = tidyName(this.workTitle) && { seed: this.testsSeed };
    return html`<p>${teacherWords[language].solves(words.title)}</p>${this.offer({ mode: 'check', editor, ...seed })}`;
  }

  protected override render(): Markup {
    const { context, kind, workTitle } = this;
    const say = teacherWords[context.language];
    const choose = (chosen: Kind): void => {
      this.chosenKind = chosen;
    };
    const type = (text: string): void => {
      this.typedTitle = text;
    };
    const title = html`<label class="field">${say.title}<input
      type="text"
      name="handin"
      .value=${live(workTitle)}
      @input=${onText(type)}
    /></label>
      <div class="remarks">${note(workTitle.trim() ? say.withTitle : say.withoutTitle)}</div>`;
    const tests = html`<circlework-tests .context=${context}></circlework-tests>`;
    return html`<div class="fields task-choice">
        <label class="field">${say.whatToSet}${menu('kind', say.whatToSet, this.kinds, kind, choose)}</label>
        ${kind === 'tests' ? nothing : title}
      </div>
      ${cache(kind === 'tests' ? tests : kind === 'questions' ? this.questions() : this.program(kind))}`;
  }
}

defineOnce('circlework-set-task', TaskForm);
