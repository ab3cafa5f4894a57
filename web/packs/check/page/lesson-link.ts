import { html, nothing } from 'lit';
import { pageAddress } from '../../../core/host/addresses.js';
import { isFramed, isOwnPage, isPackage } from '../../../core/host/place.js';
import { formatFragment } from '../../../core/keys/link.js';
import type { Context, Markup } from '../../../core/widgets/context.js';
import { explainingOf } from '../judging/problems.js';
import { checkWords } from './words.js';

/** To the step that explains a cause. Work that gets a mark has none, as a lesson ends with the solution. */
export function lessonLink(judged: string, cause: string, { keys, language }: Context): Markup {
  const place = explainingOf(judged).lessonSteps[cause];
  if (!place || keys.handin || isPackage) return nothing;
  const [problem, step] = typeof place === 'string' ? [judged, place] : place;
  const label = checkWords[language].lesson;
  const page = pageAddress();
  const hasTabs = keys.view === 'full' && problem === judged;
  // Someone else's page may have no address of ours to open.
  if (hasTabs && (!page || isFramed || !isOwnPage)) {
    const open = (): void => keys.set({ mode: 'learn', step });
    return html` <button type="button" class="quiet" @click=${open}>${label}</button>`;
  }
  if (!page) return nothing;
  const lesson = { problem, mode: 'learn', step, lang: language };
  const fragment = formatFragment([...Object.entries(lesson), ...keys.entries(['solutions'])]);
  return html` <a class="quiet" href=${page.href + fragment} target=${hasTabs ? nothing : '_blank'}>${label}</a>`;
}
