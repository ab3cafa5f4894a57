// What the page's table and the command line's both say.
import type { Language, Translated } from '../../../core/i18n/language.js';
import { findProblem } from '../../../core/problem/catalogue.js';
import { baseOf } from '../../check/judging/posed.js';
import { joined } from '../../check/judging/sentences.js';
import { visible } from '../../check/judging/shown.js';
import type { Damaged } from './chat.js';
import type { Work } from './submission.js';
import { type FileTrouble, maxFileMegabytes } from './troubles.js';

const en = {
  notCompiled: 'compile error',
  syntaxError: 'syntax error',
  notMarked: 'not marked',
  onInput: 'Fails on the input',
  repeat: (place: number): string => `No. ${place} under this name`,
  set: (count: string, levels: string): string => `tasks: ${count}, levels ${levels}`,
  seed: (seed: string): string => `seed ${seed}`,
  standsOut: (exercises: string): string =>
    `Other work with this title has other tasks, so see that you set these (${exercises})`,
  signed: (name: string): string => `The name in it reads “${name}”.`,
  wrongExercises: 'Wrong or left out',
  troubles: {
    unknown: 'It holds no receipt, and is not a .py, .cpp, .pas or .java file.',
    notText:
      'Receipts cannot be read from this kind of file. ' +
      'Open it and save it as text (.txt) or as CSV, or copy its text and paste that.',
    unreadable: 'It cannot be read. It may be a folder, or locked with a password.',
    tooLarge: `It is too large. A file may have ${maxFileMegabytes} MB, and a ZIP 2000 files with 200 MB in all.`,
    badZip: 'This ZIP is empty or damaged.',
    badTable:
      'This saved table is cut off or has been edited, so nothing was taken from it. Save it again.',
    newerTable: 'This table was saved by a newer Circlework. Open it there.',
  } satisfies Record<FileTrouble, string>,
  receipt: (line: number | undefined): string =>
    line ? `The receipt on line ${line}` : 'A receipt',
  damaged: 'is damaged',
  askAgain: 'Ask for it again, unless this same work has since come whole.',
  newer: 'is damaged, or comes from a newer Circlework',
  quoted: (around: string): string => `“${around}…”`,
};

const ru: typeof en = {
  notCompiled: 'ошибка компиляции',
  syntaxError: 'синтаксическая ошибка',
  notMarked: 'не проверено',
  onInput: 'Ошибается на вводе',
  repeat: (place) => `${place}-я работа под этим именем`,
  set: (count, levels) => `заданий: ${count}, уровни ${levels}`,
  seed: (seed) => `набор ${seed}`,
  standsOut: (exercises) =>
    `В других работах с этим названием другие задания; проверьте, выдавали ли вы эти (${exercises})`,
  signed: (name) => `В ней читается имя «${name}».`,
  wrongExercises: 'Неверно или без ответа',
  troubles: {
    unknown: 'В файле нет квитанций, и это не .py, .cpp, .pas и не .java.',
    notText:
      'Из файла такого вида квитанции не читаются. ' +
      'Откройте его и сохраните как текст (.txt) или CSV либо скопируйте и вставьте его текст.',
    unreadable: 'Файл не читается. Возможно, это папка или он закрыт паролем.',
    tooLarge:
      `Файл слишком велик. Предел — ${maxFileMegabytes} МБ, ` +
      'а для ZIP-архива — 2000 файлов общим размером 200 МБ.',
    badZip: 'Этот ZIP-архив пуст или повреждён.',
    badTable:
      'Файл таблицы обрезан или изменён, поэтому из него ничего не взято. Сохраните таблицу ещё раз.',
    newerTable: 'Эту таблицу сохранила более новая версия Circlework. Откройте её там.',
  },
  receipt: (line) => (line ? `Квитанция в строке ${line}` : 'Квитанция'),
  damaged: 'повреждена',
  askAgain: 'Попросите прислать её ещё раз, если эта же работа не пришла потом целиком.',
  newer: 'повреждена или выдана более новой версией Circlework',
  quoted: (around) => `«${around}…»`,
};

export const markWords: Translated<typeof en> = { en, ru };

export function describeUnread(
  unread: Damaged | { trouble: FileTrouble },
  language: Language,
): string {
  const say = markWords[language];
  if ('trouble' in unread) return say.troubles[unread.trouble];
  const { damage, line, around, name } = unread;
  const sentence = `${say.receipt(line)} ${say[damage]}: ${say.quoted(visible(around))}.`;
  return joined(sentence, name && say.signed(name), say.askAgain);
}

export function problemTitles({ problems }: Work, language: Language): string {
  return problems.map((id) => findProblem(baseOf(id))?.words[language].title).join(', ');
}

/** All that tells it from another work of the same title. */
export function describeWork(work: Work, language: Language): string {
  const say = markWords[language];
  const { title, count, levels = '', seed } = work;
  const facts = [
    problemTitles(work, language),
    work.problems[0]?.split(';').slice(1).join(' '),
    count && say.set(count, levels),
    title && say.seed(seed),
  ];
  return facts.filter(Boolean).join(' · ');
}
