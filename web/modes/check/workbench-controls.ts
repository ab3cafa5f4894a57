// The workbench's buttons, its progress, and the choice of a language.

import { html, nothing } from 'lit';
import { isPackage } from '../../host/place.js';
import type { Language } from '../../i18n/language.js';
import { type EditorId, editorNames } from '../../keys/keys.js';
import { choices } from '../../widgets/controls.js';
import type { Markup } from '../../widgets/panel.js';
import { languages } from './site-tools.js';
import { checkWords } from './words.js';

export interface Progress {
  stage: 'loading' | 'compiling' | 'running' | 'testing' | 'searching' | 'locating';
  share?: number;
}

interface Controls {
  editorId: EditorId;
  isOpen: boolean;
  progress: Progress | undefined;
  open(): void;
  check(): void;
  run(): void;
  stop(): void;
  choose(editor: EditorId): void;
}

function languageSwitch({ editorId, choose }: Controls, language: Language): Markup {
  return html`<span class="buttons check-languages" role="group" aria-label=${checkWords[language].editor}>${choices(editorNames, editorId, choose)}</span>`;
}

export function workbenchControls(controls: Controls, language: Language): Markup {
  const say = checkWords[language];
  const { isOpen, progress } = controls;
  const { megabytes } = languages[controls.editorId];
  // A package holds Python alone.
  const choice = isPackage ? nothing : languageSwitch(controls, language);
  const actions = isOpen
    ? html`<button type="button" part="check" class="primary" @click=${controls.check}>${say.check}</button>
        <button type="button" part="run" @click=${controls.run}>${say.run}</button>`
    : html`<button type="button" part="open-editor" class="primary" @click=${controls.open}>${say.openEditor}</button>`;
  return html`${isOpen ? nothing : html`<div class="buttons"><h2>${say.here}</h2>${choice}</div>`}
    <div class="buttons">
      ${actions}
      ${progress ? html`<button type="button" @click=${controls.stop}>${say.stop}</button>` : nothing}
      <span class="note" role="status">${progress ? say[progress.stage] : isOpen ? '' : say.size(megabytes)}</span>
      ${progress ? html`<progress aria-label=${say[progress.stage]} value=${progress.share ?? nothing}></progress>` : nothing}
      ${progress?.stage === 'loading' && progress.share ? html`<span class="note">${say.arrived(Math.round(progress.share * megabytes), megabytes)}</span>` : nothing}
      ${isOpen ? choice : nothing}
    </div>`;
}
