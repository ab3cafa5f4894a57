import { counted, type Translated } from '../../i18n/language.js';

const en = {
  save: 'Save a SCORM package',
  practice: (seed: string, count: string, levels: string): string =>
    `For a gradebook: practice set ${seed} (tasks: ${count}, levels ${levels}). It reports the score and resumes.`,
  program: 'For a gradebook: the programming task, with Python inside. It reports the best score.',
  needsPython: 'A programming task is packed from the site itself, which has Python.',
  failed: 'Python did not load. It needs the network, and python/ on this site.',
  unreported: 'The gradebook does not answer, so your score is not recorded.',
};

const ru: typeof en = {
  save: 'Сохранить пакет SCORM',
  practice: (seed, count, levels) =>
    `Для журнала: набор ${seed}, ${counted(BigInt(count), 'задание', 'задания', 'заданий')}, уровни ${levels}. Пакет передаёт баллы и помнит, где остановился ученик.`,
  program:
    'Для журнала: задача на программирование, вместе с Python. Пакет передаёт лучший результат.',
  needsPython: 'Задачу на программирование можно упаковать только на самом сайте, где есть Python.',
  failed: 'Python не загрузился. Нужны сеть и папка python/ на этом сайте.',
  unreported: 'Журнал не отвечает, поэтому баллы не записываются.',
};

export const scormWords: Translated<typeof en> = { en, ru };
