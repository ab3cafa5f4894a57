import type { Translated } from '../../core/i18n/language.js';
import type { Listed } from '../../packs/judge/engine.js';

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
