import type { Translated } from '../../../../core/i18n/language.js';

const en = {
  examples: 'Fill in an example',
  undo: 'Bring back what I had',
  story: 'The story',
  aboutStory: 'Your statement, as plain text. The formats, limits and samples are added for you.',
  question: 'What is asked',
  place: 'where it stands in a test',
  places: ['1st', '2nd', '3rd', '4th', '5th'].map((place) => `${place} in a test`),
  fixed: 'never changes',
  boxes: { least: 'least', most: 'most', fixed: 'value' },
  ringEnds: ['first', 'last'] as [string, string],
  offset: 'how a test gives it',
  offsets: {
    '': 'given as it is',
    '-1': 'given as one less: so many are passed over',
    '+1': 'given as one more',
  },
  sampleInput: 'Try a sample’s input',
  sampleOutput: 'Its output',
  ourAnswer: (answer: string): string => `Our answer is ${answer}.`,
  agrees: '✓ Our answer agrees with this sample.',
  disagrees: (ours: string, theirs: string): string =>
    `Our answer is ${ours}, but the sample has ${theirs}. ` +
    'Check the order of the numbers, the first number and the step.',
  preview: 'What a pupil will see',
  oldPreview: 'The form has an error, so there is no link yet, and the statement is out of date.',
};

const ru: typeof en = {
  examples: 'Заполнить по примеру',
  undo: 'Вернуть, что было',
  story: 'Легенда',
  aboutStory: 'Ваше условие простым текстом. Форматы, ограничения и примеры добавятся сами.',
  question: 'Что спрашивается',
  place: 'место в тесте',
  places: [1, 2, 3, 4, 5].map((place) => `${place}-е в тесте`),
  fixed: 'не меняется',
  boxes: { least: 'от', most: 'до', fixed: 'значение' },
  ringEnds: ['первое', 'последнее'],
  offset: 'как дано в тесте',
  offsets: {
    '': 'дано как есть',
    '-1': 'дано на 1 меньше: столько пропускают',
    '+1': 'дано на 1 больше',
  },
  sampleInput: 'Сверить с примером: ввод',
  sampleOutput: 'Его вывод',
  ourAnswer: (answer) => `Наш ответ: ${answer}.`,
  agrees: '✓ Наш ответ совпадает с примером.',
  disagrees: (ours, theirs) =>
    `Наш ответ — ${ours}, а в примере ${theirs}. Проверьте порядок чисел, первый номер и шаг.`,
  preview: 'Так задачу увидит ученик',
  oldPreview: 'В форме ошибка, поэтому ссылки пока нет, а условие устарело.',
};

export const posingWords: Translated<typeof en> = { en, ru };
