import { html } from 'lit';
import type { Language, Translated } from '../../../core/i18n/language.js';
import { type EditorId, editorNames } from '../../../core/keys/keys.js';
import type { Markup } from '../../../core/widgets/context.js';
import { runtimes } from './loading.js';

const en = {
  download: (names: string[], megabytes: number): string =>
    `To run ${names.join(' and ')} here, the page has to download about ${megabytes}\u00A0MB from this site, once.`,
  agree: 'Download',
  missing: (name: string): string => `This site was published without ${name}.`,
  failed: (name: string): string =>
    `${name} did not load. It needs a recent browser and, the first time, the network.`,
};

const ru: typeof en = {
  download: (names, megabytes) =>
    `Чтобы запускать ${names.join(' и ')}, странице нужно один раз загрузить с этого сайта около ${megabytes}\u00A0МБ.`,
  agree: 'Загрузить',
  missing: (name) => `Этот сайт опубликован без ${name}.`,
  failed: (name) => `${name} не загрузился. Нужен современный браузер, а в первый раз — и сеть.`,
};

export const loadingWords: Translated<typeof en> = { en, ru };

export function downloadQuestion(
  editors: EditorId[],
  agree: () => void,
  language: Language,
): Markup {
  const say = loadingWords[language];
  const names = editors.map((editor) => editorNames[editor]);
  const megabytes = editors.reduce((sum, editor) => sum + runtimes[editor].megabytes, 0);
  return html`<div class="buttons remark">
    <span id="download">${say.download(names, megabytes)}</span>
    <button
      type="button"
      part="open-editor"
      class="primary"
      aria-describedby="download"
      @click=${agree}
    >${say.agree}</button>
  </div>`;
}
