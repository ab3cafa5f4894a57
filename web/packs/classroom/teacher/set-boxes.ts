import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Failure } from '../../../core/i18n/failure.js';
import type { SetKeys } from '../../../core/keys/link.js';
import { problemsWith } from '../../../core/problem/catalogue.js';
import type { Problem } from '../../../core/problem/problem.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { alert, sentence } from '../../../core/widgets/notes.js';
import { textBox } from '../../check/page/text-box.js';
import { randomSeed } from '../../practice/seeds.js';
import { teacherWords } from './words.js';

export interface TypedSet extends SetKeys {
  /** The problems' ids, once a box is ticked. */
  mixed?: string[];
}

/** The open problem alone, until a box is ticked. */
export function chosenProblems({ mixed }: TypedSet, { problem }: Context): Problem[] {
  return mixed ? problemsWith('practice').filter(({ id }) => mixed.includes(id)) : [problem];
}

/** Levels that can be counted by hand, and a seed whose answers nobody has seen. */
export function freshSet(): TypedSet {
  return { count: '8', levels: '1-5', seed: randomSeed() };
}

/** The boxes that choose a set of exercises. `first` stands before the others in their row. */
export function setBoxes(
  typed: TypedSet,
  failure: Failure | undefined,
  type: (change: Partial<TypedSet>) => void,
  context: Context,
  first: Markup = nothing,
): Markup {
  const { language } = context;
  const say = teacherWords[language];
  const problems = problemsWith('practice');
  const chosen = chosenProblems(typed, context);
  function tick(problem: Problem): Markup {
    const toggle = (): void =>
      type({
        mixed: problems
          .filter((one) => chosen.includes(one) !== (one === problem))
          .map(({ id }) => id),
      });
    return html`<label class="switch"><input
      type="checkbox"
      .checked=${live(chosen.includes(problem))}
      @change=${toggle}
    />${problem.words[language].title}</label>`;
  }
  const boxes = (['count', 'levels', 'seed'] as const).map((key) => {
    const box = { name: key, label: say[key], text: typed[key] };
    const own = failure?.field === key ? failure : undefined;
    return textBox({ ...box, failure: own }, language, (text) => type({ [key]: text }));
  });
  return html`<div class="links" role="group" aria-label=${context.say.problems}>${problems.map(tick)}</div>
    ${failure?.field === 'problems' ? alert(sentence(failure, language)) : nothing}
    <div class="fields">${first}${boxes}<p class="note remarks">${say.aboutLevels}</p></div>`;
}
