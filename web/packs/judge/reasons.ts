// The errors that only the judge and its packs report. The core's are in core/i18n.
import type { Translated } from '../../core/i18n/language.js';

const en = {
  'not-levels': 'write one level, such as 3, or a range, such as 1-5.',
  'no-variants': 'type how many you need, such as one for each pupil.',
  'no-problem': 'choose at least one problem.',
  'no-file-wanted':
    'practice takes no file. Drop an input in Explore, or results.txt in Check a solution.',
  'results-zip':
    'this is a ZIP archive, not a results file. ' +
    'Unpack it, run run.sh or run.bat there, and choose the results.txt that appears.',
  'results-foreign':
    'this is not a results file. Choose the results.txt that run.sh or run.bat wrote.',
  'results-cut-off': 'the results file is cut off. Run the script again and let it finish.',
  'results-damaged':
    'the results file was changed, or its tests are not those of this version. ' +
    'Download the ZIP again and run the script.',
  'results-other':
    'these results are for another problem that a teacher has set. Open its link, and drop them there.',
  'needs-link':
    '“{text}” has no tests of its own. Give the link to a problem that is set on it, in quotes.',
  'not-posed': 'no other problem can be set on “{text}”.',
  'nothing-read': 'a test has to hold at least one number.',
  'not-an-offset': '“{text}” may only add 1 to a key or take 1 away, as in steps-1.',
  'named-twice': '“{text}” is named twice.',
  'not-used': '“{text}” plays no part in this question.',
  'other-rule': '“{text}” is a question for rule={rule}.',
  'not-read': 'there are bounds for “{text}”, but it is not in reads.',
  'bounds-unnamed': '“{text}” needs the name of its key, as in n:1..100.',
  'no-bounds': 'give both the least and the most value, as in 1..100.',
  'no-value': 'give it a value, or let each test hold it.',
  'bounds-reversed': 'the least value, {min}, is above the most, {max}.',
  'bound-too-small': 'it cannot be less than {min}.',
  'bound-too-large': 'it cannot be more than {max}.',
  'past-smallest-ring':
    'on the smallest ring this is at most {max}. Lower it, or raise the least n.',
  'count-of-zero': 'this makes a count of 0, and counting begins at one.',
  'order-past-limit': 'the whole order can be asked for with n up to {limit}.',
  'past-solving':
    'such tests would take too long to solve. With over {~turn} turns, a count may be at most {~count}.',
  'steps-too-long': 'in a task, the list of steps may have up to {limit} characters.',
  'story-too-long': 'the story has {length} characters, and may have up to {limit}.',
  'outside-bounds': '{letter} has to be from {min} to {max} here, and it is {text}.',
};

const ru: typeof en = {
  'not-levels': 'укажите один уровень, например 3, или диапазон, например 1-5.',
  'no-variants': 'укажите, сколько их нужно: например, по одному на ученика.',
  'no-problem': 'выберите хотя бы одну задачу.',
  'no-file-wanted':
    'в тренировке файлы не нужны. Входные данные откройте в разделе «Модель», а results.txt — в разделе «Проверка».',
  'results-zip':
    'это ZIP-архив, а не файл результатов. ' +
    'Распакуйте его, запустите run.sh или run.bat и выберите появившийся results.txt.',
  'results-foreign':
    'это не файл результатов. Выберите results.txt, который записал run.sh или run.bat.',
  'results-cut-off': 'файл результатов оборван. Запустите скрипт ещё раз и дождитесь конца.',
  'results-damaged':
    'файл результатов изменён или в нём тесты другой версии. Скачайте ZIP заново и запустите скрипт.',
  'results-other':
    'это результаты другой задачи, которую задал учитель. Откройте её ссылку и перетащите файл туда.',
  'needs-link':
    'у задачи «{text}» нет своих тестов. Укажите в кавычках ссылку на задачу, составленную на ней.',
  'not-posed': 'из задачи «{text}» нельзя сделать свою.',
  'nothing-read': 'в тесте должно быть хотя бы одно число.',
  'not-an-offset': 'в «{text}» можно только прибавить или отнять единицу, например steps-1.',
  'named-twice': '«{text}» указано дважды.',
  'not-used': '«{text}» в этом вопросе не участвует.',
  'other-rule': 'вопрос «{text}» задают при rule={rule}.',
  'not-read': 'для «{text}» указаны границы, но в reads его нет.',
  'bounds-unnamed': 'перед «{text}» нужно имя ключа, например n:1..100.',
  'no-bounds': 'укажите и наименьшее, и наибольшее значение, например 1..100.',
  'no-value': 'укажите значение или включите это число в тест.',
  'bounds-reversed': 'наименьшее значение, {min}, больше наибольшего, {max}.',
  'bound-too-small': 'значение не может быть меньше {min}.',
  'bound-too-large': 'значение не может быть больше {max}.',
  'past-smallest-ring':
    'на самом маленьком круге это число не больше {max}. Уменьшите его или увеличьте наименьшее n.',
  'count-of-zero': 'выходит счёт до нуля, а считать начинают с одного.',
  'order-past-limit': 'весь порядок можно спрашивать при n до {limit}.',
  'past-solving':
    'такие тесты пришлось бы решать слишком долго. Если ходов больше {~turn}, считать можно не дальше {~count}.',
  'steps-too-long': 'в задании список шагов может занимать не больше {limit} символов.',
  'story-too-long': 'символов в условии: {length}, а можно не больше {limit}.',
  'outside-bounds': 'здесь {letter} должно быть от {min} до {max}, а дано {text}.',
};

export const judgeReasons: Translated<typeof en> = { en, ru };

declare module '../../core/i18n/failure.js' {
  interface Reasons extends Record<keyof typeof en, string> {}
}
