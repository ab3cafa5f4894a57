import { html, nothing } from 'lit';
import type { Mode } from '../keys/keys.js';
import { problems } from '../problem/catalogue.js';
import type { Problem } from '../problem/problem.js';
import type { Context, Markup } from '../widgets/context.js';
import { choices, themeSwitch } from '../widgets/controls.js';
import type { Toggle } from '../widgets/toggle.js';
import { packSources } from './packs.js';

function moveBetweenTabs(event: KeyboardEvent, index: number): void {
  const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
  if (target === undefined) return;
  event.preventDefault();
  const tabs = (event.target as Element).parentElement?.querySelectorAll('button') ?? [];
  const tab = [...tabs].at(target % problems.length);
  tab?.focus();
  tab?.click();
}

function languageSwitch({ keys, language, say }: Context): Markup {
  const other = language === 'en' ? 'ru' : 'en';
  return html`<button
    type="button"
    class="quiet"
    lang=${other}
    @click=${() => keys.set({ lang: other })}
  >${say.otherLanguage}</button>`;
}

/** With view="task", which leads nowhere else. */
export function taskHeader(context: Context): Markup {
  const { keys, language } = context;
  const names = keys.problems.map(({ words }) => words[language]);
  const subject = names.length === 1 && !keys.isPosed ? names[0]?.statement.name : undefined;
  const title =
    [keys.handin, subject].filter(Boolean).join(' · ') || names.map((one) => one.title).join(', ');
  return html`<div class="header alone" part="header">
    <h2>${title}</h2>${themeSwitch(context)} ${languageSwitch(context)}
  </div>`;
}

export function header(context: Context, teacher: Toggle): Markup {
  const { keys, inputs, language, say } = context;
  const { problem } = keys;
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
  const modes = Object.entries(say.modes).filter(([mode]) => keys.offers(mode as Mode));
  const hasChoice = modes.some(([mode]) => mode !== keys.mode);
  const offered = Object.fromEntries(modes);
  return html`<div class="header" part="header">
    <span class="brand">Circlework</span>
    <div role="tablist" aria-label=${say.problems}>${problems.map(tab)}</div>
    <div class="modes ${hasChoice ? '' : 'unseen'}" role="group" aria-label=${say.mode}>
      ${choices(offered, keys.mode, (mode) => keys.set({ mode }))}
    </div>
    ${packSources.classroom ? teacher.button(say.teacher, { part: 'teacher' }) : nothing}
    ${languageSwitch(context)}
  </div>`;
}
