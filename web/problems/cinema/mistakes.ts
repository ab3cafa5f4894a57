import type { Listed } from '../../core/engine/engine.js';
import type { Translated } from '../../core/i18n/language.js';

const en: Record<Listed<'cinemaMistakes'>, string> = {
  'whole-film': 'A whole film is waited when one starts right now. The wait is then 0.',
  'time-since-start': 'The time since a film began, instead of the time until the next one.',
  'both-halls': 'The wait until both halls start at once. A start in either hall is enough.',
  'later-hall': 'The longest wait. Any hall will do, so take the shortest.',
  'one-hall': 'Only one hall is looked at. A film may start sooner in another.',
  'shorter-film': 'Only the shortest film is looked at. A longer one may start sooner.',
  'minute-of-start': 'The minute when the film starts, instead of the wait. Subtract t.',
  '32-bit': '32-bit integers. t and t + a need 64 bits (long long, int64).',
  doubles: 'Floating-point numbers, as in ceil(t / a). They lose digits above 2⁵³: use integers.',
};

const ru: typeof en = {
  'whole-film':
    'Если фильм начинается прямо сейчас, у вас Лука ждёт целый сеанс. А ответ тогда — 0.',
  'time-since-start':
    'Вы считаете, сколько фильм уже идёт, а нужно — сколько осталось до следующего.',
  'both-halls':
    'Вы ждёте, пока фильмы начнутся в обоих залах сразу. Достаточно начала в любом из них.',
  'later-hall':
    'Вы выбираете зал, где ждать дольше. Подходит любой, поэтому выбирайте тот, где ждать меньше.',
  'one-hall': 'Учтён только один зал. В другом фильм может начаться раньше.',
  'shorter-film': 'Учтён только самый короткий фильм. Длинный может начаться раньше.',
  'minute-of-start':
    'У вас получается минута, когда начнётся фильм, а нужно время ожидания. Вычтите t.',
  '32-bit': 'Числа не помещаются в 32 бита. Для t и t + a нужны 64 бита (long long, int64).',
  doubles:
    'Вы считаете в вещественных числах, как в ceil(t / a). После 2⁵³ они теряют цифры: считайте в целых.',
};

export const mistakes: Translated<typeof en> = { en, ru };

export const conditions: Translated<Record<Listed<'cinemaConditions'>, string>> = {
  en: {
    'equal-waits': 'the two waits are equal',
    'equal-real-waits': 'the two waits are equal and not 0',
    'first-sooner': 'the first hall starts sooner',
    'second-sooner': 'the second hall starts sooner',
    'longer-sooner': 'the longer film starts sooner',
    'both-start': 'both halls start right now',
    'one-starts': 'exactly one hall starts right now',
    'first-starts': 'only the first hall starts right now',
    'second-starts': 'only the second hall starts right now',
  },
  ru: {
    'equal-waits': 'в обоих залах ждать одинаково',
    'equal-real-waits': 'в обоих залах ждать одинаково, причём больше 0 минут',
    'first-sooner': 'в первом зале фильм начнётся раньше',
    'second-sooner': 'во втором зале фильм начнётся раньше',
    'longer-sooner': 'длинный фильм начнётся раньше короткого',
    'both-start': 'в обоих залах фильм начинается прямо сейчас',
    'one-starts': 'прямо сейчас фильм начинается ровно в одном зале',
    'first-starts': 'прямо сейчас фильм начинается только в первом зале',
    'second-starts': 'прямо сейчас фильм начинается только во втором зале',
  },
};
