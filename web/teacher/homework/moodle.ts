// Homework in Moodle's XML format, https://docs.moodle.org/19/en/Moodle_XML_format.

import { digitGap, digitGroups } from '../../i18n/language.js';
import type { Question } from '../../judge/exercise.js';
import { escaped } from '../escape.js';
import type { Homework } from './variants.js';
import { homeworkWords } from './words.js';

const text = (content: string): string => `<text>${escaped(content)}</text>`;

/** A short answer is compared as text. A numerical one is a double, which loses digits at 10^18. */
function shortAnswer(name: string, paragraphs: string[], answer: bigint): string {
  const body = paragraphs
    .map((line) => `<p>${escaped(line.replaceAll(digitGap, ''))}</p>`)
    .join('');
  const spellings = new Set([String(answer), digitGroups(answer).join(' ')]);
  return [
    '<question type="shortanswer">',
    `<name>${text(name)}</name>`,
    `<questiontext format="html"><text><![CDATA[${body}]]></text></questiontext>`,
    '<defaultgrade>1</defaultgrade>',
    '<usecase>0</usecase>',
    ...[...spellings].map((spelling) => `<answer fraction="100">${text(spelling)}</answer>`),
    '</question>',
  ].join('\n');
}

/** A category for each task holds its variants, so a quiz can draw one at random from each. */
export function moodleFile({ problem, language, variants }: Homework): Blob {
  const say = homeworkWords[language];
  const { title, rules, source } = problem.words[language];
  const [first] = variants;
  const categories = (first?.questions ?? []).flatMap((_, i) => {
    const task = say.task(String(i + 1).padStart(2, '0'));
    const path = `$course$/Circlework ${title} ${first?.seed}/${task}`;
    const questions = variants.map(({ questions }, variant) => {
      const { givens, text: asked, answer } = questions[i] as Question;
      const input = givens.map(([value, meaning]) => `${value} (${meaning})`).join('; ');
      const paragraphs = [`${rules} (${source})`, input, `${asked} ${say.digitsOnly}`];
      return shortAnswer(`${title}. ${task}. ${say.variant(variant + 1)}`, paragraphs, answer);
    });
    return [
      `<question type="category"><category>${text(path)}</category></question>`,
      ...questions,
    ];
  });
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<quiz>', ...categories, '</quiz>\n'];
  return new Blob([lines.join('\n')], { type: 'application/xml' });
}
