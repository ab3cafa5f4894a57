// Homework as one HTML file to print: each variant starts a page, and the answer key comes last.

import { toSvg } from '../../../../core/canvas/svg.js';
import { escaped } from '../../../../core/host/escape.js';
import { digitGap, grouped, type Language } from '../../../../core/i18n/language.js';
import { iconSize } from '../../../../core/problem/legend.js';
import { paperPalette } from '../../../../core/widgets/theme.js';
import { practiceOf } from '../../../practice/problems.js';
import { teacherWords } from '../words.js';
import { figureSize, type PaperFigure } from './figure.js';
import style from './sheet.css?inline';
import type { Format, Order, Printed, Variant } from './variants.js';
import { homeworkWords } from './words.js';

const spaced = (markup: string): string => markup.replaceAll(digitGap, '<i class="gap"></i>');

function legendOf({ legend }: PaperFigure): string {
  const entries = legend.map(
    ({ icon, text }) =>
      `<li>${toSvg(icon, iconSize, '', paperPalette).outerHTML}${escaped(text)}</li>`,
  );
  return `<ul class="legend">${entries.join('')}</ul>`;
}

function exercise({ problem, number, givens, text, figure }: Printed, language: Language): string {
  const { title } = problem.words[language];
  const picture = figure ? toSvg(figure.shapes, figureSize, title, paperPalette).outerHTML : '';
  const numbers = givens.map(([value, meaning]) => `<span><b>${value}</b> (${meaning})</span>`);
  return spaced(
    `<article>${picture}<div><h3>${number}. ${title}</h3><p>${numbers.join(' ')}</p><p>${escaped(text)}</p>` +
      `<p class="blank">${homeworkWords[language].answer}:</p></div>${figure ? legendOf(figure) : ''}</article>`,
  );
}

function file(variants: Variant[], { language, set }: Order): Blob {
  const say = { ...teacherWords[language], ...homeworkWords[language] };
  const words = set.problems.map((problem) => ({
    ...problem.words[language],
    rules: practiceOf(problem).summary[language].rules,
  }));
  const titles = words.map(({ title }) => title).join(', ');
  const rules = words.map(
    (one) =>
      `<p><b>${one.title}.</b> ${escaped(one.rules)} <small>(${escaped(one.source)})</small></p>`,
  );
  const page = ({ texts }: Variant, i: number): BlobPart[] => [
    `<section><header><h2>${say.variant(i + 1)}</h2>` +
      `<p class="blank">${say.name}:</p></header>${rules.join('')}<div class="tasks">`,
    ...texts,
    '</div></section>\n',
  ];
  const keyRow = ({ seed, answers }: Variant, i: number): string =>
    `<tr><th>${i + 1}</th><td>${seed}</td>` +
    `<td>${answers.map((answer, j) => `<span>${j + 1}) <b>${grouped(answer)}</b></span>`).join(' ')}</td></tr>`;
  // However many pages come before it, a spare one keeps the key off the back of the last sheet.
  const key =
    `<section><p>${say.spare}</p></section><section><h2>${say.key}</h2><p>${titles}. ` +
    `${say.levels}: ${set.levels.first}-${set.levels.last}.</p>` +
    `<table><tr><th>${say.variant('')}</th><th>${say.seed}</th>` +
    `<th>${say.key}</th></tr>${variants.map(keyRow).join('\n')}</table></section>`;
  const head =
    `<!doctype html><html lang="${language}">` +
    `<meta charset="utf-8"><title>${titles}</title><style>${style}</style>`;
  return new Blob([head, ...variants.flatMap(page), spaced(key)], { type: 'text/html' });
}

export const sheet: Format = { fileName: 'homework.html', exercise, file };
