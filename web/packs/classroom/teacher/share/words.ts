import type { Translated } from '../../../../core/i18n/language.js';

const en = {
  form: 'What to copy',
  forms: { link: 'Link', frame: 'Frame for a course site', tag: 'Tag for your own page' },
  qr: 'Click the code to fill the screen',
  noQr: 'This link is too long for a QR code.',
  tooLong: 'This input is too long for a link, a frame or a tag. The saved file holds all of it.',
  onThisComputer: 'This address works only on this computer. The saved file works anywhere.',
  besideScript: 'It needs index.html in the same folder as the script.',
  copyScript: 'Put circlework.js and the folder “packs” in the same folder as your page.',
  save: 'Save as one HTML file',
  aboutFile: 'The file opens from a USB stick, with no network.',
  withPython:
    'The file opens from a USB stick, with no network. It has Python inside, and takes 12 MB.',
  withoutLanguage:
    'This file will run no programs. One with Python is saved from the site, or from circlework-python.html.',
  withoutCpp: 'C++ runs only by the link. The file cannot run a program.',
  savePackage: 'Save a SCORM package',
  aboutPackage: 'The package sends the best score to a gradebook, with no receipts.',
  noPackage: 'A package needs Python inside.',
  inFrame: 'If nothing is saved, open the link in a tab of its own.',
};

const ru: typeof en = {
  form: 'Что скопировать',
  forms: { link: 'Ссылка', frame: 'Фрейм для сайта курса', tag: 'Тег для своей страницы' },
  qr: 'Нажмите на код, чтобы развернуть его',
  noQr: 'Для QR-кода эта ссылка слишком длинная.',
  tooLong:
    'Эти данные слишком длинны для ссылки, фрейма и тега. В сохранённый файл они войдут целиком.',
  onThisComputer:
    'Этот адрес работает только на этом компьютере, а сохранённый файл\u00A0— где угодно.',
  besideScript: 'Нужен index.html в одной папке со скриптом.',
  copyScript: 'Положите circlework.js и папку «packs» рядом со своей страницей.',
  save: 'Сохранить одним HTML-файлом',
  aboutFile: 'Файл откроется с флешки и без сети.',
  withPython: 'Файл откроется с флешки и без сети. В нём есть Python, поэтому он занимает 12 МБ.',
  withoutLanguage:
    'Этот файл не сможет запускать программы. Файл с Python сохраняют с сайта или из circlework-python.html.',
  withoutCpp: 'C++ работает только по ссылке. Сохранённый файл программ не запускает.',
  savePackage: 'Сохранить пакет SCORM',
  aboutPackage:
    'Пакет SCORM сам передаёт лучший результат в журнал курса, например в Moodle, без квитанций.',
  noPackage: 'Для пакета нужен Python.',
  inFrame: 'Если файл не сохраняется, откройте ссылку в отдельной вкладке.',
};

export const shareWords: Translated<typeof en> = { en, ru };
