import { html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { state } from 'lit/decorators/state.js';
import { cache } from 'lit/directives/cache.js';
import { live } from 'lit/directives/live.js';
import { TabShelf } from '../../../core/host/storage.js';
import type { EditorId } from '../../../core/keys/keys.js';
import type { Entries } from '../../../core/keys/link.js';
import type { Values } from '../../../core/problem/values.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';
import { alert, note } from '../../../core/widgets/notes.js';
import { defineOnce, Panel } from '../../../core/widgets/panel.js';
import { defaultSeed } from '../../check/judging/judge.js';
import { keysOfId } from '../../check/judging/posed.js';
import { type ExerciseSet, keysOfSet, readSet } from '../../practice/exercise.js';
import { maxTitleLength, tidyName } from '../handin/submission.js';
import { menu } from './menu.js';
import { type Posed, PosingForm } from './posing/form.js';
import { chosenProblems, freshSet, setBoxes, type TypedSet } from './set-boxes.js';
import './share/hand-out.js';
import { seedOfTitle, setName, titledSets } from './titles.js';
import './tests-form.js';
import { teacherWords } from './words.js';

type Kind = 'questions' | EditorId | 'tests';

/** What the teacher has changed. The kind follows the open mode until then, and the title is today's date. */
interface Choices {
  kind?: Kind;
  title?: string;
  set?: Partial<TypedSet>;
}

/** A reload must give the same link, or one class would land in two tables. */
const keptChoices = new TabShelf<Choices>('task-form', 1);

/** “Set a task”: questions or a program, to hand in or to practise. */
class TaskForm extends Panel {
  /** The link to the table of marks. It opens the teacher's own problem too, if there is one. */
  @property({ attribute: false }) marksLink!: (posed?: Values) => Markup;
  @state() private choices = keptChoices.get('') ?? {};
  /** The set's boxes take the place of the link, which keeps the form short. */
  @state() private isChanging = false;
  private readonly usualSet = freshSet();
  private readonly posing = new PosingForm(this);

  private choose(change: Choices): void {
    this.choices = { ...this.choices, ...change };
    keptChoices.set('', this.choices);
  }

  /** A title that has been used keeps its set, and a new one takes what was last chosen. */
  private get setChanges(): Partial<TypedSet> {
    return titledSets.get(this.setName) ?? this.choices.set ?? {};
  }

  private get setName(): string {
    return setName(this.context.problem.id, tidyName(this.workTitle));
  }

  private keepSet(set: Partial<TypedSet>): void {
    if (tidyName(this.workTitle)) void titledSets.change(this.setName, () => set);
  }

  /** Practice has no title, and gets new numbers each time. */
  private get seed(): string {
    const title = tidyName(this.workTitle);
    return title ? seedOfTitle(title) : this.usualSet.seed;
  }

  /** The kinds of task that the open problem allows, with their labels. */
  private get kinds(): Partial<Record<Kind, string>> {
    const { keys, language } = this.context;
    const { questions, ...programs } = teacherWords[language].kinds;
    const hasPrograms = keys.offers('check') || keys.problem.isPosable;
    return { ...(keys.offers('practice') && { questions }), ...(hasPrograms && programs) };
  }

  private get kind(): Kind {
    const { mode, editor } = this.context.keys;
    const wanted = this.choices.kind ?? (mode === 'check' ? editor : 'questions');
    return wanted in this.kinds ? wanted : (Object.keys(this.kinds)[0] as Kind);
  }

  private get workTitle(): string {
    return (
      this.choices.title ??
      new Date().toLocaleDateString(this.context.language, { day: 'numeric', month: 'long' })
    );
  }

  private offer(task: Values, posed?: Values): Markup {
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
      ...posed,
      ...(handin && { handin }),
    });
    return html`<circlework-hand-out
      .context=${context}
      .offer=${offer}
      .more=${handin ? this.marksLink(posed) : nothing}
    ></circlework-hand-out>`;
  }

  private offerSet(set: ExerciseSet): Markup {
    const ids = set.problems.map(({ id }) => id);
    const mixed = ids.length > 1 && { problems: ids.join() };
    return this.offer({ problem: ids[0] ?? '', mode: 'practice', ...mixed, ...keysOfSet(set) });
  }

  private questions(): Markup {
    const { context, setChanges } = this;
    const typed = { ...this.usualSet, seed: this.seed, ...setChanges };
    const { language, askNow } = context;
    const say = teacherWords[language];
    const set = readSet(chosenProblems(typed, context), typed, askNow);
    const toggle = (): void => {
      this.isChanging = !this.isChanging;
    };
    const type = (change: Partial<TypedSet>): void => {
      const changed = { ...setChanges, ...change };
      this.choose({ set: changed });
      this.keepSet(changed);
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

  private program(kind: EditorId | 'tests', posed?: Posed): Markup {
    const { context } = this;
    const { id } = posed ?? context.problem;
    if (kind === 'tests')
      return html`<circlework-tests .context=${context} .problem=${id}></circlework-tests>`;
    const task = {
      mode: 'check',
      editor: kind,
      ...(tidyName(this.workTitle) && { seed: this.seed }),
    };
    if (posed)
      return this.offer(task, {
        ...keysOfId(posed.id),
        ...(posed.story && { story: posed.story }),
      });
    return html`<p>${teacherWords[context.language].solves(context.words.title)}</p>${this.offer(task)}`;
  }

  private ownProblem(kind: EditorId | 'tests'): Markup {
    const posed = this.posing.posed(this.context);
    const seed = tidyName(this.workTitle) && kind !== 'tests' ? this.seed : defaultSeed;
    return html`${this.posing.content(this.context, BigInt(seed))}
      ${cache(posed ? this.program(kind, posed) : nothing)}`;
  }

  private chosenKind(): Markup {
    const { kind } = this;
    if (kind === 'questions') return this.questions();
    return this.context.keys.problem.isPosable ? this.ownProblem(kind) : this.program(kind);
  }

  protected override render(): Markup {
    const { context, kind, workTitle } = this;
    const say = teacherWords[context.language];
    const choose = (chosen: Kind): void => this.choose({ kind: chosen });
    const type = (text: string): void => this.choose({ title: text });
    const title = html`<label class="field">${say.title}<input
      type="text"
      name="handin"
      .value=${live(workTitle)}
      @input=${onText(type)}
      @change=${() => this.keepSet(this.setChanges)}
    /></label>
      <div class="remarks">${note(workTitle.trim() ? say.withTitle : say.withoutTitle)}</div>`;
    return html`<div class="fields task-choice">
        <label class="field">${say.whatToSet}${menu('kind', say.whatToSet, this.kinds, kind, choose)}</label>
        ${kind === 'tests' ? nothing : title}
      </div>
      ${cache(this.chosenKind())}`;
  }
}

defineOnce('circlework-set-task', TaskForm);
