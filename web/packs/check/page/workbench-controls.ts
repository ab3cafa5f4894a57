// The workbench's buttons, its progress, and the choice of a dialect.

import { html, nothing } from 'lit';
import { isPackage } from '../../../core/host/place.js';
import type { Language } from '../../../core/i18n/language.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import type { Markup } from '../../../core/widgets/context.js';
import { choices } from '../../../core/widgets/controls.js';
import { runtimes } from '../runtimes/loading.js';
import { downloadQuestion } from '../runtimes/question.js';
import { isPacked } from '../runtimes/site-files.js';
import type { Progress } from './runtime-session.js';
import { checkWords } from './words.js';

interface Controls {
  editorId: EditorId;
  isOpen: boolean;
  progress: Progress | undefined;
  /** Set while the pupil is asked about the download. */
  agree: (() => void) | undefined;
  check(): void;
  run(): void;
  /** Only Python can be followed. */
  follow: (() => void) | undefined;
  stop(): void;
  choose(editor: EditorId): void;
}

function languageSwitch({ editorId, choose }: Controls, language: Language): Markup {
  return html`<span
    class="buttons check-dialects"
    role="group"
    aria-label=${checkWords[language].editor}
  >${choices(editorNames, editorId, choose)}</span>`;
}

export function workbenchControls(controls: Controls, language: Language): Markup {
  const say = checkWords[language];
  const { editorId, isOpen, progress, agree, follow } = controls;
  const { megabytes } = runtimes[editorId];
  // A package or a file holds Python alone.
  const choice = isPackage || isPacked(editorId) ? nothing : languageSwitch(controls, language);
  return html`<div class="buttons">
      <button
        type="button"
        part="check"
        class="primary"
        ?disabled=${!isOpen}
        @click=${controls.check}
      >${say.check}</button>
      <button type="button" part="run" ?disabled=${!isOpen} @click=${controls.run}>${say.run}</button>
      ${
        follow
          ? html`<button type="button" part="follow" ?disabled=${!isOpen} @click=${follow}>${say.follow}</button>`
          : nothing
      }
      ${progress ? html`<button type="button" @click=${controls.stop}>${say.stop}</button>` : nothing}
      <span class="note" role="status">${progress ? say[progress.activity] : ''}</span>
      ${
        progress
          ? html`<progress aria-label=${say[progress.activity]} value=${progress.share ?? nothing}></progress>`
          : nothing
      }
      ${
        progress?.activity === 'loading' && progress.share && progress.share < 1
          ? html`<span class="note">${say.arrived(Math.round(progress.share * megabytes), megabytes)}</span>`
          : nothing
      }
      ${choice}
    </div>
    ${agree ? downloadQuestion([editorId], agree, language) : nothing}`;
}
