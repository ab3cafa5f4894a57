import type { Translated } from '../../i18n/language.js';

const en = {
  handOut: 'What to hand out',
  kinds: {
    screen: 'What is on screen',
    picture: 'The picture alone',
    question: 'A question, answer hidden',
    practice: 'A practice set',
    program: 'A programming task',
  },
  editor: 'Opens in',
  needsSite:
    'The editor works in the link and the frame. In the file, and in a tag on another site, pupils check programs with a ZIP.',
  link: 'Link',
  frame: 'Frame for a course site',
  tag: 'Tag for your own page',
  tooLong: 'This input is too long for a link, a frame or a tag. The saved file holds all of it.',
  onThisComputer: 'These addresses work only on this computer. The saved file works anywhere.',
  besideScript: 'The link and the frame need index.html in the same folder as the script.',
  copyScript: 'Put circlework.js in the same folder as your page.',
  save: 'Save as one HTML file',
  aboutFile: 'It opens without a network.',
  inFrame: 'If nothing is saved, open the link in a tab of its own.',
};

const ru: typeof en = {
  handOut: 'Что выдать',
  kinds: {
    screen: 'То, что на экране',
    picture: 'Только рисунок',
    question: 'Вопрос со скрытым ответом',
    practice: 'Набор заданий',
    program: 'Задача на программирование',
  },
  editor: 'Открыть на языке',
  needsSite:
    'Редактор работает по ссылке и во фрейме. В файле и в теге на другом сайте программы проверяют с помощью ZIP-архива.',
  link: 'Ссылка',
  frame: 'Фрейм для сайта курса',
  tag: 'Тег для своей страницы',
  tooLong:
    'Эти данные слишком длинны для ссылки, фрейма и тега. В сохранённый файл они войдут целиком.',
  onThisComputer:
    'Эти адреса работают только на этом компьютере, а сохранённый файл\u00A0— где угодно.',
  besideScript: 'Для ссылки и фрейма нужен index.html в одной папке со скриптом.',
  copyScript: 'Положите circlework.js в одну папку со своей страницей.',
  save: 'Сохранить одним HTML-файлом',
  aboutFile: 'Он откроется даже без сети.',
  inFrame: 'Если файл не сохраняется, откройте ссылку в отдельной вкладке.',
};

export const shareWords: Translated<typeof en> = { en, ru };
