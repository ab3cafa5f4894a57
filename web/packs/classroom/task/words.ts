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
  begin: 'Begin',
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
  begin: 'Начать',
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
