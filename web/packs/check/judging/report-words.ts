import type { Translated } from '../../../core/i18n/language.js';
import { scoringWords } from '../../../core/i18n/scoring.js';

const en = {
  ...scoringWords.en,
  verdicts: {
    passed: 'passed',
    wrong: 'wrong answer',
    crashed: 'runtime error',
    time: 'time limit exceeded',
    memory: 'out of memory',
    disk: 'disk limit exceeded',
    flood: 'output limit exceeded',
    stalled: 'stopped early',
    unjudged: 'could not be judged here',
    skipped: 'not run',
    ended: 'ended normally',
  },
  result: 'Result',
  needsEarlier: 'passed, but an earlier group did not',
  stopped: 'stopped, as it did not end',
  failing: 'The smallest failing input found',
  failingUntested: 'All tests pass, but this input fails',
  difference:
    'The first difference is at item {item}: it should be {right}, and the output has {printed}.',
  endsEarly: 'The output ends before item {item}, which should be {right}.',
  goesOn: 'The output should end before item {item}, but goes on with {printed}.',
  input: 'Input',
  output: 'Your output',
  answer: 'Right answer',
  error: 'Error stream',
  compilerSays: 'The compiler says',
  pythonSays: 'Python says',
  nothing: '(nothing)',
  play: 'Play it on the circle',
  seed: 'Seed of the tests',
  untimed: 'Time was not checked.',
  unjudged: 'This program could not be judged here',
};

const ru: typeof en = {
  ...scoringWords.ru,
  verdicts: {
    passed: 'пройдено',
    wrong: 'неверный ответ',
    crashed: 'ошибка выполнения',
    time: 'превышено время работы',
    memory: 'не хватило памяти',
    disk: 'слишком много записано на диск',
    flood: 'слишком длинный вывод',
    stalled: 'остановлено досрочно',
    unjudged: 'здесь проверить не удалось',
    skipped: 'не запускалось',
    ended: 'завершилась без ошибок',
  },
  result: 'Результат',
  needsEarlier: 'пройдено, но не пройдена одна из предыдущих групп',
  stopped: 'программа не завершилась и остановлена',
  failing: 'Самый маленький непройденный тест',
  failingUntested: 'Все тесты пройдены, но на этом вводе ошибка',
  difference: 'Первое отличие — в элементе № {item}: должно быть {right}, а выведено {printed}.',
  endsEarly: 'Вывод обрывается перед элементом № {item}, а там должно быть {right}.',
  goesOn: 'Вывод должен кончиться перед элементом № {item}, а дальше идёт {printed}.',
  input: 'Ввод',
  output: 'Ваш вывод',
  answer: 'Верный ответ',
  error: 'Поток ошибок',
  compilerSays: 'Сообщение компилятора',
  pythonSays: 'Сообщение Python',
  nothing: '(пусто)',
  play: 'Показать на круге',
  seed: 'Номер набора тестов',
  untimed: 'Время работы не проверялось.',
  unjudged: 'Здесь эту программу проверить не удалось',
};

export type ReportWords = typeof en;

export const reportWords: Translated<ReportWords> = { en, ru };
