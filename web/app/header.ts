import { html } from 'lit';
import type { Keys } from '../keys/keys.js';
import { problems } from '../problems/index.js';
import type { Problem } from '../problems/problem.js';
import { choices } from '../widgets/controls.js';
import type { Context, Markup } from '../widgets/panel.js';
import type { Toggle } from '../widgets/toggle.js';

function switchTheme(keys: Keys, button: Element): void {
  keys.set({ theme: getComputedStyle(button).colorScheme === 'dark' ? 'light' : 'dark' });
}

function moveBetweenTabs(event: KeyboardEvent, index: number): void {
  const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  const tabs = (event.target as Element).parentElement?.querySelectorAll('button') ?? [];
  const tab = [...tabs].at(target % problems.length);
  tab?.focus();
  tab?.click();
}

function settings({ keys, language, say }: Context): Markup {
  const otherLanguage = language === 'en' ? 'ru' : 'en';
  return html`<div class="settings buttons">
    <button type="button" lang=${otherLanguage} @click=${() => keys.set({ lang: otherLanguage })}>
      ${say.otherLanguage}
    </button>
    <button type="button" aria-label=${say.switchTheme} title=${say.switchTheme} @click=${(event: Event) => switchTheme(keys, event.currentTarget as Element)}><svg viewBox="0 0 16 16" aria-hidden="true"><circle cx="8" cy="8" r="7" /><path d="M8 1a7 7 0 0 0 0 14" /></svg></button>
  </div>`;
}

/** With view="task", which leads nowhere else. */
export function taskHeader(context: Context): Markup {
  return html`<div class="header" part="header"><h2>${context.words.statement.name}</h2>${settings(context)}</div>`;
}

export function header(context: Context, teacher: Toggle): Markup {
  const { keys, inputs, problem, language, say } = context;
  const tab = (one: Problem, index: number): Markup => html`<button
    type="button"
    role="tab"
    id="tab-${one.id}"
    aria-controls="panel"
    aria-selected=${one === problem}
    tabindex=${one === problem ? 0 : -1}
    @click=${() => inputs.open(one)}
    @keydown=${(event: KeyboardEvent) => moveBetweenTabs(event, index)}
  >${one.words[language].title}</button>`;
  return html`<div class="header" part="header">
    <span class="brand">Circlework</span>
    <div role="tablist" aria-label=${say.problems}>${problems.map(tab)}</div>
    <div class="modes" role="group" aria-label=${say.mode}>${choices(say.modes, keys.mode, (mode) => keys.set({ mode }))}</div>
    ${teacher.button(say.teacher, 'teacher')}
    ${settings(context)}
  </div>`;
}
