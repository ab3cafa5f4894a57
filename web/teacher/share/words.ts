import type { Translated } from '../../i18n/language.js';

const en = {
  link: 'Link',
  frame: 'Frame for a course site',
  tag: 'Tag for your own page',
  tooLong: 'This input is too long for a link, a frame or a tag. The saved file holds all of it.',
  onThisComputer: 'These addresses work only on this computer. The saved file works anywhere.',
  besideScript: 'The link and the frame need index.html in the same folder as the script.',
  copyScript: 'Put circlework.js in the same folder as your page.',
  save: 'Save as one HTML file',
  aboutFile: 'It opens on this state, without a network.',
  inFrame: 'If nothing is saved, open the link in a tab of its own.',
};

const ru: typeof en = {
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
  aboutFile: 'Он откроется на этом же месте, даже без сети.',
  inFrame: 'Если файл не сохраняется, откройте ссылку в отдельной вкладке.',
};

export const shareWords: Translated<typeof en> = { en, ru };
