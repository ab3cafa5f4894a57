import { html } from 'lit';
import type { Language } from '../../../core/i18n/language.js';
import type { Markup } from '../../../core/widgets/context.js';
import { filePicker, save } from '../../../core/widgets/files.js';
import type { Judge } from '../judging/judge.js';
import { baseOf } from '../judging/posed.js';
import { kitCommands, kitFiles } from '../runners/zip/kit.js';
import { zipped } from '../zip.js';
import { checkWords } from './words.js';

/** With no `judge`, as while the seed is not a number, there is no ZIP to give. */
export function kitCard(
  judge: Judge | undefined,
  openFiles: (files: File[]) => void,
  language: Language,
): Markup {
  const say = checkWords[language];
  const instructions = [say.unpack, kitCommands, say.bringBack];
  const getKit = async (): Promise<void> => {
    if (judge)
      save(await zipped(kitFiles(judge, instructions)), `${baseOf(judge.problem)}-check.zip`);
  };
  return html`<section class="stack card">
    <h2>${say.kit}</h2>
    <p><button type="button" @click=${getKit}>${say.getKit}</button></p>
    <p class="note">${say.unpack}</p>
    <pre>${kitCommands}</pre>
    <p class="note">${say.bringBack}</p>
    <p>${filePicker(say.openResults, openFiles)}</p>
  </section>`;
}
