import { counted, type Translated } from '../../core/i18n/language.js';

const en = {
  progress: (exercise: number, count: number, score: number): string =>
    `Task ${exercise} of ${count} · score ${score}`,
  place: (exercise: number, count: number): string => `Task ${exercise} of ${count}`,
  exercises: 'Tasks',
  exercise: (exercise: number, isAnswered: boolean): string =>
    `Task ${exercise}${isAnswered ? ', answered' : ''}`,
  leaveOut: 'Skip',
  noReply: 'Type an answer, or press Skip.',
  untold:
    'Nothing is called right or wrong here. You can change any answer until you hand the work in.',
  lastDone: (left: number): string =>
    left > 0
      ? `That was the last task. Without an answer: ${left}.`
      : 'Every task has an answer. Now hand the work in.',
  keep: 'Save',
  yourAnswer: 'your answer',
  typeOrClick: 'type the number, or click it on the circle',
  check: 'Check',
  giveUp: 'Show the solution (no point)',
  skip: 'Skip (no point)',
  restart: 'Start again',
  resume: 'Bring it back',
  next: 'Next task',
  newExercises: 'New tasks',
  right: '✓ Right.',
  rightLate: '✓ Right. A second try earns no point.',
  wrong: (reply: string): string => `✗ It is not ${reply}.`,
  again: 'Try once more, for no point.',
  skipped: 'Skipped.',
  hint: 'Hint:',
  range: (first: bigint, last: string): string =>
    `The answer is a number from ${first} to ${last}.`,
  shown: (answer: string): string => `The answer is ${answer}.`,
  fits: 'Your reply fits a known mistake.',
  playMine: 'Play my reply on the circle',
  playRight: 'Play the right answer',
  backToExercise: 'Back to the task’s picture',
  over: (score: number, max: number): string =>
    `That was the last task. Score: ${score} of ${max}.`,
};

const ru: typeof en = {
  progress: (exercise, count, score) =>
    `Задание ${exercise} из ${count} · ${counted(BigInt(score), 'балл', 'балла', 'баллов')}`,
  place: (exercise, count) => `Задание ${exercise} из ${count}`,
  exercises: 'Задания',
  exercise: (exercise, isAnswered) => `Задание ${exercise}${isAnswered ? ', ответ дан' : ''}`,
  leaveOut: 'Пропустить',
  noReply: 'Введите ответ или нажмите «Пропустить».',
  untold: 'Здесь не видно, верен ли ответ. Пока работа не сдана, любой ответ можно изменить.',
  lastDone: (left) =>
    left > 0
      ? `Это было последнее задание. Без ответа осталось: ${left}.`
      : 'Ответы даны на все задания. Теперь сдайте работу.',
  keep: 'Сохранить ответ',
  yourAnswer: 'ваш ответ',
  typeOrClick: 'введите номер или выберите на круге',
  check: 'Проверить',
  giveUp: 'Показать решение (без балла)',
  skip: 'Пропустить (без балла)',
  restart: 'Начать заново',
  resume: 'Вернуть как было',
  next: 'Следующее задание',
  newExercises: 'Новые задания',
  right: '✓ Верно.',
  rightLate: '✓ Верно. За вторую попытку балл не даётся.',
  wrong: (reply) => `✗ Нет, не ${reply}.`,
  again: 'Попробуйте ещё раз, уже без балла.',
  skipped: 'Задание пропущено.',
  hint: 'Подсказка:',
  range: (first, last) => `Ответ — число от ${first} до ${last}.`,
  shown: (answer) => `Правильный ответ — ${answer}.`,
  fits: 'Похоже на известную ошибку.',
  playMine: 'Показать мой ответ на круге',
  playRight: 'Показать правильный ответ',
  backToExercise: 'Вернуть рисунок задания',
  over: (score, max) => `Это было последнее задание. Результат: ${score} из ${max}.`,
};

export type PracticeWords = typeof en;

export const practiceWords: Translated<PracticeWords> = { en, ru };
