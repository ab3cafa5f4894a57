import type { Translated } from '../../../core/i18n/language.js';

const en = {
  foundWork: 'Someone has worked on this task here',
  whoseWork: 'If it was you, go on from where you stopped.',
  resume: 'Go on with my work',
  fresh: 'Start as someone else',
  undo: 'Go back to the earlier work',
  hasOther: 'This computer has other work under your name.',
  openOther: 'Open that work',
  notMe: 'This is not me',
  yourName: 'Your first and last name',
  noName: 'Type your name first.',
  longName: (limit: number): string => `A name may have up to ${limit} characters.`,
  longTitle: (limit: number): string =>
    `The title in this link is too long: it may have up to ${limit} characters. Ask your teacher for another link.`,
  begin: 'Begin',
  goOn: 'Go on',
  sameName: 'Type it as you did before, and your work will open.',
  notFound: 'This computer had no work under this name, so this is a new one.',
  whichWork: 'Which work is yours?',
  orNameless: 'If you gave no name, choose your work:',
  namelessWork: (number: number, time: string): string =>
    `Work ${number}${time && `, begun on ${time}`}`,
  mayName: 'Your name, to find this work again',
  sign: 'Remember',
  ownNumbers: 'Your name picks the numbers in your tasks.',
  mayCheck: 'You may run and check your program as often as you like.',
  atTheEnd: 'At the end you get a receipt to send to your teacher.',
  sendIt: 'Send this receipt to your teacher',
  aboutReceipt: (name: string): string =>
    `It holds the work of ${name}. Your teacher has nothing until you send it, as a message or as a file.`,
  saveFile: 'Save as a file',
  unanswered: (count: number): string => `Tasks without an answer: ${count}.`,
  writtenIn: (language: string): string => `The program in it is the one in ${language}.`,
  reopen: 'Change my work, and get a new receipt',
  nextPupil: 'Next pupil',
};

const ru: typeof en = {
  foundWork: 'Здесь уже работали над этим заданием',
  whoseWork: 'Если это были вы, продолжайте с того же места.',
  resume: 'Продолжить мою работу',
  fresh: 'Я другой ученик',
  undo: 'Вернуться к прежней работе',
  hasOther: 'На этом компьютере есть другая работа под вашим именем.',
  openOther: 'Открыть её',
  notMe: 'Это не я',
  yourName: 'Ваши фамилия и имя',
  noName: 'Сначала введите фамилию и имя.',
  longName: (limit) => `В имени может быть не больше ${limit} символов.`,
  longTitle: (limit) =>
    `Название в этой ссылке слишком длинное: в нём может быть не больше ${limit} символов. ` +
    'Попросите у учителя другую ссылку.',
  begin: 'Начать',
  goOn: 'Продолжить',
  sameName: 'Введите их так же, как в прошлый раз, и откроется ваша работа.',
  notFound: 'Работы под этим именем на компьютере не было, поэтому начата новая.',
  whichWork: 'Какая работа ваша?',
  orNameless: 'Если вы не называли имени, выберите свою работу:',
  namelessWork: (number, time) => `Работа ${number}${time && `, начата ${time}`}`,
  mayName: 'Ваше имя, чтобы потом найти эту работу',
  sign: 'Запомнить',
  ownNumbers: 'От имени зависят числа в ваших заданиях.',
  mayCheck: 'Программу можно запускать и проверять сколько угодно раз.',
  atTheEnd: 'В конце вы получите квитанцию, которую нужно отправить учителю.',
  sendIt: 'Отправьте эту квитанцию учителю',
  aboutReceipt: (name) =>
    `В ней ваша работа и подпись: ${name}. Учитель ничего не получит, пока вы не отправите её сообщением или файлом.`,
  saveFile: 'Сохранить в файл',
  unanswered: (count) => `Заданий без ответа: ${count}.`,
  writtenIn: (language) => `В квитанции ваша программа на ${language}.`,
  reopen: 'Исправить работу и получить новую квитанцию',
  nextPupil: 'Следующий ученик',
};

export const taskWords: Translated<typeof en> = { en, ru };
