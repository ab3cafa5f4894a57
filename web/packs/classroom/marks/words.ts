import { counted, type Translated } from '../../../core/i18n/language.js';

const en = {
  howTo:
    'Paste a whole chat with your pupils’ receipts, or drop receipts, programs, a ZIP or a saved table on the page.',
  aboutFiles: (title: string): string =>
    `A receipt names its own task. A .py or .cpp file is marked as a solution of “${title}”, ` +
    'unless its name has another problem’s.',
  mark: 'Mark',
  openFiles: 'Open files',
  saveCsv: 'Save for Excel (CSV)',
  fileName: 'marks.csv',
  clear: 'Clear the table',
  noReceipts:
    'There is no receipt in this text. A receipt starts with CWORK. A program without one is opened as a file.',
  added: (added: number, repeated: number): string =>
    `New rows: ${added}.${repeated > 0 ? ` Exact repeats of rows that are there already: ${repeated}.` : ''}`,
  removed: (count: number, earlier: number): string =>
    `Removed: ${count}${earlier > 0 ? `, and ${earlier} before that` : ''}.`,
  undo: 'Undo',
  dismiss: 'Dismiss',
  deleteForGood: 'Delete for good',
  saveTable: 'Save the table',
  tableFile: 'circlework table',
  unfiled: (count: number): string =>
    `Rows that are not in any saved file: ${count}. A browser may erase them, so press “Save the table”.`,
  reallyClear: (count: number, unfiled: number): string =>
    `Remove all the rows (${count})?${unfiled > 0 ? ` Not in any saved file: ${unfiled}.` : ''}`,
  reallyDelete: (count: number): string =>
    `Delete all the removed rows (${count})? This cannot be undone.`,
  yesClear: 'Yes, clear it',
  yesDelete: 'Yes, delete them',
  keep: 'No, keep them',
  goToWork: 'Go to a work',
  carried: (count: number): string => `Marks that were read from a saved table: ${count}.`,
  runHere: 'Run those programs here',
  cannotStop:
    'A receipt holds no mark: that is worked out from the replies or the program. ' +
    'It cannot show who did the work, or with what help.',
  progress: (done: number, all: number): string => `Programs marked: ${done} of ${all}`,
  left: (count: number): string => `Programs that are not marked yet: ${count}.`,
  explaining: (done: number, all: number): string =>
    `The scores are ready. Looking for causes: ${done} of ${all}`,
  leftToRerun: (count: number): string =>
    `Programs that have a score, and wait for a full check: ${count}.`,
  goOn: 'Go on marking',
  absent: (name: string): string =>
    `This copy of the page has no ${name}, so those programs are not marked. ` +
    'The site has both languages, and circlework-python.html has Python.',
  otherDialect:
    'The page runs only Python and C++. The command circlework grade marks Pascal and Java too.',
  looseFiles: 'Programs from files',
  otherProblem: 'Choose another problem',
  pupils: (count: number): string => counted(BigInt(count), 'pupil', 'pupils'),
  pupil: 'Pupil',
  score: 'Score',
  work: 'Work',
  problems: 'Problems',
  remarks: 'Remarks',
  ownProblem: 'Your own problem',
  exercise: (number: number): string => `Task ${number}`,
  right: 'right',
  wrong: 'wrong',
  leftOut: 'no answer',
  waiting: 'not marked yet',
  rightReplies: 'Right answers',
  firstCounts:
    'Rows under one name are numbered as they were added here. ' +
    'The totals count the first, so remove any that should not count.',
  fitting: 'Known mistakes that fit the answers',
  causes: 'What went wrong in the programs',
  outOf: (count: number, pupils: number): string => `${count} of ${pupils}`,
  missed: 'Most often wrong or left out',
  reply: 'The pupil’s answer',
  fits: 'It fits a known mistake.',
  printed: 'The program’s output',
  program: 'The program',
  file: 'File',
  markAgain: 'Run it again',
  removeRow: 'Remove this row',
};

const ru: typeof en = {
  howTo:
    'Вставьте всю переписку с квитанциями учеников или перетащите на страницу квитанции, программы, ' +
    'ZIP-архив или сохранённую таблицу.',
  aboutFiles: (title) =>
    'В квитанции задание уже указано. ' +
    `Файл .py или .cpp проверяется как решение задачи «${title}», если в его имени не названа другая.`,
  mark: 'Проверить',
  openFiles: 'Открыть файлы',
  saveCsv: 'Сохранить для Excel (CSV)',
  fileName: 'оценки.csv',
  clear: 'Очистить таблицу',
  noReceipts:
    'В этом тексте нет квитанций: они начинаются с CWORK. Программу без квитанции откройте как файл.',
  added: (added, repeated) =>
    `Новых строк: ${added}.${repeated > 0 ? ` Точных повторов того, что уже есть в таблице: ${repeated}.` : ''}`,
  removed: (count, earlier) =>
    `Удалено записей: ${count}${earlier > 0 ? `, а до этого ещё ${earlier}` : ''}.`,
  undo: 'Вернуть',
  dismiss: 'Убрать',
  deleteForGood: 'Удалить навсегда',
  saveTable: 'Сохранить таблицу',
  tableFile: 'таблица circlework',
  unfiled: (count) =>
    `Строк, которых нет ни в одном файле: ${count}. Браузер может их стереть, поэтому нажмите «Сохранить таблицу».`,
  reallyClear: (count, unfiled) =>
    `Удалить все строки (${count})?${unfiled > 0 ? ` Не сохранены в файл: ${unfiled}.` : ''}`,
  reallyDelete: (count) => `Стереть все удалённые строки (${count})? Вернуть их будет нельзя.`,
  yesClear: 'Да, очистить',
  yesDelete: 'Да, стереть',
  keep: 'Нет, оставить',
  goToWork: 'Перейти к работе',
  carried: (count) => `Оценок, взятых из сохранённой таблицы: ${count}.`,
  runHere: 'Запустить эти программы здесь',
  cannotStop:
    'В квитанциях нет баллов: они считаются по ответам и программам. Таблица не показывает, сам ли ученик решал.',
  progress: (done, all) => `Проверено программ: ${done} из ${all}`,
  left: (count) => `Осталось непроверенных программ: ${count}.`,
  explaining: (done, all) => `Баллы готовы. Ищем причины ошибок: ${done} из ${all}`,
  leftToRerun: (count) =>
    `Программ, у которых баллы есть, а полная проверка не закончена: ${count}.`,
  goOn: 'Продолжить проверку',
  absent: (name) =>
    `В этой копии страницы нет ${name}, поэтому такие программы не проверены. ` +
    'На сайте есть оба языка, а в файле circlework-python.html — Python.',
  otherDialect:
    'Страница запускает только Python и C++. Паскаль и Java проверяет команда circlework grade.',
  looseFiles: 'Программы из файлов',
  otherProblem: 'Выбрать другую задачу',
  pupils: (count) => counted(BigInt(count), 'ученик', 'ученика', 'учеников'),
  pupil: 'Ученик',
  score: 'Баллы',
  work: 'Работа',
  problems: 'Задачи',
  remarks: 'Примечания',
  ownProblem: 'Ваша задача',
  exercise: (number) => `Задание ${number}`,
  right: 'верно',
  wrong: 'неверно',
  leftOut: 'нет ответа',
  waiting: 'ещё не проверено',
  rightReplies: 'Верных ответов',
  firstCounts:
    'Работы под одним именем пронумерованы в том порядке, в каком их добавили сюда. ' +
    'В итогах учтена первая; ненужную можно удалить.',
  fitting: 'На какие ошибки похожи ответы',
  causes: 'Что не так в программах',
  outOf: (count, pupils) => `${count} из ${pupils}`,
  missed: 'Чаще всего не решены',
  reply: 'Ответ ученика',
  fits: 'Похоже на известную ошибку.',
  printed: 'Вывод программы',
  program: 'Программа',
  file: 'Файл',
  markAgain: 'Запустить ещё раз',
  removeRow: 'Удалить эту строку',
};

export const tableWords: Translated<typeof en> = { en, ru };
