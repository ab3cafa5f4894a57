// Homework as one HTML file to print: each variant starts a page, and so does the answer key.
import { toSvg } from '../../canvas/svg.js';
import { digitGap, grouped } from '../../i18n/language.js';
import type { Question } from '../../judge/exercise.js';
import { lightPalette } from '../../widgets/theme.js';
import { escaped } from '../escape.js';
import style from './sheet.css?inline';
import type { Homework, Variant } from './variants.js';
import { homeworkWords } from './words.js';

const figureSize = { width: 340, height: 340 };

function figureOf({ analysis, turn }: Question): string {
  const figure = analysis.play?.figure({ turn, hides: 'future' });
  if (!figure) return '';
  const { shapes } = figure.scene(figureSize, 1);
  return toSvg(shapes, figureSize, figure.sentence, lightPalette).outerHTML;
}

export function sheet({ problem, language, variants }: Homework): Blob {
  const say = homeworkWords[language];
  const { title, rules, source } = problem.words[language];
  const task = (question: Question, i: number, variant: number): string =>
    `<article>${figureOf(question)}<div><h3>${say.task(i + 1)} <small>(${say.variant(variant + 1)})</small></h3>` +
    `<p>${question.givens.map(([value, meaning]) => `<b>${value}</b> (${meaning})`).join('<br>')}</p><p>${escaped(question.text)}</p>` +
    `<p class="blank">${say.answer}:</p></div></article>`;
  const page = ({ questions }: Variant, i: number): string =>
    `<section><header><h2>${title}. ${say.variant(i + 1)}</h2><p class="blank">${say.name}:</p></header>` +
    `<p>${escaped(rules)} <small>(${escaped(source)})</small></p>${questions.map((question, j) => task(question, j, i)).join('')}</section>`;
  const keyRow = ({ seed, questions }: Variant, i: number): string =>
    `<tr><th>${say.variant(i + 1)}<br><small>${say.seed}: ${seed}</small></th><td>` +
    `${questions.map(({ answer }, j) => `<span>${j + 1}) <b>${grouped(answer)}</b></span>`).join(' ')}</td></tr>`;
  const text =
    `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>${title}</title>` +
    `<style>${style}</style>${variants.map(page).join('\n')}` +
    `<section><h2>${title}. ${say.key}</h2><table>${variants.map(keyRow).join('\n')}</table></section>`;
  return new Blob([text.replaceAll(digitGap, '<i class="gap"></i>')], { type: 'text/html' });
}
