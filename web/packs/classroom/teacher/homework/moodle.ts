// Homework in Moodle's XML format, https://docs.moodle.org/19/en/Moodle_XML_format.

import { box } from '../../../../core/canvas/paths.js';
import type { Shape } from '../../../../core/canvas/scene.js';
import { toSvg } from '../../../../core/canvas/svg.js';
import { escaped, inAscii } from '../../../../core/host/escape.js';
import { digitGap, digitGroups, type Language } from '../../../../core/i18n/language.js';
import { iconSize } from '../../../../core/problem/legend.js';
import { paperPalette } from '../../../../core/widgets/theme.js';
import { practiceOf } from '../../../practice/problems.js';
import { figureSize, type PaperFigure } from './figure.js';
import type { Format, Order, Printed, Variant } from './variants.js';
import { homeworkWords } from './words.js';

/** The figure, with its legend on the right. */
const pictureSize = { ...figureSize, width: 420 };
const pixelsPerUnit = 1.5;

const text = (content: string): string => `<text>${escaped(content)}</text>`;
const exerciseName = (number: number, language: Language): string =>
  homeworkWords[language].exercise(String(number).padStart(2, '0'));

/** The reader's font is unknown, so a line has as many letters as would fit in a wide one. */
const linesOf = (label: string): string[] => label.match(/\S.{0,23}(?= |$)|\S+/g) ?? [];
const lineHeight = 14;

function pictureFile({ shapes, legend }: PaperFigure): string {
  const { width, height } = pictureSize;
  const left = figureSize.width + 8;
  let bottom = 0;
  const rows = legend.map(({ icon, text }) => {
    const [top, lines] = [bottom, linesOf(text)];
    bottom += iconSize.height + (lines.length - 1) * lineHeight;
    return { icon, top, lines };
  });
  const labels = rows.flatMap(({ top, lines }) =>
    lines.map((text, line): Shape => {
      const at = { x: left + iconSize.width + 4, y: top + iconSize.height / 2 + line * lineHeight };
      return { text, at, size: 12, colour: 'text', align: 'start' };
    }),
  );
  // A course may have a dark theme.
  const paper: Shape = { path: box({ x: 0, y: 0 }, width, height), fill: 'surface' };
  const svg = toSvg([paper, ...shapes, ...labels], pictureSize, '', paperPalette);
  for (const { icon, top } of rows) {
    const drawn = svg.appendChild(toSvg(icon, iconSize, '', paperPalette));
    drawn.setAttribute('x', String(left));
    drawn.setAttribute('y', String(top));
  }
  const source = inAscii(new XMLSerializer().serializeToString(svg));
  return `<file name="figure.svg" path="/" encoding="base64">${btoa(source)}</file>`;
}

/** A short answer is compared as text. A numerical one is a double, which loses digits at 10^18. */
function exercise(one: Printed, language: Language): string {
  const { problem, number, variant, givens, answer, figure } = one;
  const say = homeworkWords[language];
  const { title, source } = problem.words[language];
  const { rules } = practiceOf(problem).summary[language];
  const input = givens.map(([value, meaning]) => `${value} (${meaning})`).join('; ');
  const body = [`${rules} (${source})`, input, `${one.text} ${say.digitsOnly}`].map(
    (line) => `<p>${escaped(line.replaceAll(digitGap, ''))}</p>`,
  );
  const image =
    '<p>' +
    `<img src="@@PLUGINFILE@@/figure.svg" alt="${title}" ` +
    `width="${pictureSize.width * pixelsPerUnit}" class="img-fluid">` +
    '</p>';
  const spellings = new Set([String(answer), digitGroups(answer).join(' ')]);
  return [
    '<question type="shortanswer">',
    `<name>${text(`${title}. ${exerciseName(number, language)}. ${say.variant(variant)}`)}</name>`,
    `<questiontext format="html"><text><![CDATA[${body.join('')}${figure ? image : ''}]]>` +
      `</text>${figure ? pictureFile(figure) : ''}</questiontext>`,
    '<defaultgrade>1</defaultgrade>',
    '<usecase>0</usecase>',
    ...[...spellings].map((spelling) => `<answer fraction="100">${text(spelling)}</answer>`),
    '</question>\n',
  ].join('\n');
}

/** A category for each exercise holds its variants, so a quiz can draw one at random from each. */
function file(variants: Variant[], { language, set }: Order): Blob {
  const titles = set.problems.map(({ words }) => words[language].title).join(', ');
  const categories = (variants[0]?.answers ?? []).flatMap((_, i) => {
    const path = `$course$/Circlework ${titles} ${set.seed}/${exerciseName(i + 1, language)}`;
    return [
      `<question type="category"><category>${text(path)}</category></question>\n`,
      ...variants.map(({ texts }) => texts[i] ?? ''),
    ];
  });
  const parts = ['<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n', ...categories, '</quiz>\n'];
  return new Blob(parts, { type: 'application/xml' });
}

export const moodle: Format = { fileName: 'moodle.xml', exercise, file };
