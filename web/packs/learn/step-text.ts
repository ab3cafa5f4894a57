import { html, nothing } from 'lit';
import { inBrief } from '../../core/problem/givens.js';
import type { Context, Markup } from '../../core/widgets/context.js';
import { quietMenu } from '../../core/widgets/controls.js';
import { spaced } from '../../core/widgets/notes.js';
import type { ShownStep } from './steps.js';
import { learnWords } from './words.js';

/** Keeps a line from ending inside “10 mod 3 = 1”. */
function withWholeSums(text: string): Markup[] {
  return text
    .split(/((?:[^ ]+ (?:[−+=%·/]|mod) )+[^ ]+)/)
    .map((part, i) => (i % 2 ? html`<span class="unbroken">${spaced(part)}</span>` : spaced(part)));
}

/** Whose numbers the step has. A change of them is said, and stands out. */
function numbers({ values, isOwn, isChange, isHard }: ShownStep, context: Context): Markup {
  if (!values) return nothing;
  const { inputs, problem, language } = context;
  const say = learnWords[language];
  const givens = inBrief(problem, values, language);
  const own = isChange ? say.backToOwn : say.own;
  const other = isHard ? (isChange ? say.others : say.same) : say.small;
  const whose = isOwn ? own : inputs.isHidden ? say.hidden : other;
  return html`<p class="note whose ${isChange ? 'changed' : ''}">${withWholeSums(`${whose}: ${givens}.`)}</p>`;
}

export function navigation(
  steps: ShownStep[],
  index: number,
  open: (index: number) => void,
  context: Context,
): Markup {
  const { language, say } = context;
  const words = learnWords[language];
  const menu = quietMenu({
    name: 'step',
    label: words.steps,
    text: `${words.step(steps[index]?.number ?? '', steps.at(-1)?.number ?? '')} ▾`,
    items: steps.map(({ number, words: [title] }) => `${number}. ${title}`),
    group: { from: steps.findIndex(({ isHard }) => isHard), label: words.harder },
    chosen: index,
    choose: open,
  });
  return html`<div class="steps">
    <button type="button" aria-disabled=${index === 0} @click=${() => open(index - 1)}>${say.previous}</button>
    ${menu}
    <button
      type="button"
      class="primary"
      aria-disabled=${index === steps.length - 1}
      @click=${() => open(index + 1)}
    >${say.next}</button>
  </div>`;
}

export function stepText(step: ShownStep, steps: ShownStep[], context: Context): Markup {
  const say = learnWords[context.language];
  const [title, text] = step.words;
  const beginsHard = step === steps.find(({ isHard }) => isHard);
  return html`<div
    class="stack"
    part="step"
    data-value=${step.number}
    data-count=${steps.at(-1)?.number}
    aria-live="polite"
  >
    ${beginsHard ? html`<p class="harder">${say.harderBegins}</p>` : nothing}
    <h3>${title}</h3>
    ${numbers(step, context)}
    <p>${withWholeSums(text)}</p>
  </div>`;
}
