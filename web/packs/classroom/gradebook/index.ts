// The page of a SCORM 1.2 package: progress and the best score go to the course's gradebook.
import type { ScoreDetail } from '../../../core/host/events.js';
import type { Translated } from '../../../core/i18n/language.js';
import { Keys } from '../../../core/keys/keys.js';
import { learner } from '../../practice/learner.js';
import { isFurther } from '../../practice/session.js';
import { type Api, findApi, readValue } from './api.js';
import { Outbox } from './outbox.js';

const warnings = {
  absent: {
    en: 'The gradebook does not answer, so your score is not recorded.',
    ru: 'Журнал не отвечает, поэтому баллы не записываются.',
  },
  lost: {
    en:
      'The gradebook does not answer, so your score is not recorded yet. ' +
      'Keep this page open, and it will be sent again.',
    ru: 'Журнал не отвечает, поэтому баллы пока не записаны. Не закрывайте страницу: она отправит их ещё раз.',
  },
  doubtful: {
    en:
      'The connection dropped just as your score was sent. ' +
      'To be sure that it is recorded, close this task and open it again on this computer.',
    ru:
      'Связь прервалась в момент отправки баллов. ' +
      'Чтобы они точно записались, закройте задание и откройте его снова на этом компьютере.',
  },
  looking: {
    en: 'This is a review or a preview, so nothing is recorded.',
    ru: 'Это режим просмотра, поэтому баллы не записываются.',
  },
} satisfies Record<string, Translated>;

type Warn = (warning: Translated | undefined) => void;

/** A commit is a request that holds the page up, so typing waits for a pause. */
const pauseMilliseconds = 2000;

/** Returns what shows a warning above the element, in the element's language. */
function warningAbove(element: HTMLElement): Warn {
  const box = document.createElement('p');
  let shown: Translated | undefined;
  const warn: Warn = (warning) => {
    shown = warning;
    box.hidden = !warning;
    box.textContent = warning?.[new Keys(element).language] ?? '';
  };
  box.setAttribute('role', 'alert');
  element.before(box);
  new MutationObserver(() => warn(shown)).observe(element, { attributeFilter: ['lang'] });
  return warn;
}

/** Progress with this mark is through the pupil's own variant. Without it, it was begun on the numbers of all. */
const variantMark = '&own=1';

function pickVariant(progress: string): void {
  if (!progress || progress.includes(variantMark)) learner.variant = learner.id;
}

function report(api: Api, element: HTMLElement, warn: Warn): void {
  const outbox = new Outbox(api, learner.id, (trouble) => warn(trouble && warnings[trouble]));
  const complete = (): void => outbox.earn({ 'core.lesson_status': 'completed' });
  function setScore(score: number): void {
    const best = Math.max(Number(outbox.get('core.score.raw')), score);
    outbox.earn({ 'core.score.min': '0', 'core.score.max': '100', 'core.score.raw': String(best) });
    if (best === 100) complete();
  }
  function record({ detail: { score, max } }: CustomEvent<ScoreDetail>): void {
    setScore(Math.round((100 * score) / max));
    outbox.sendAfter(0);
  }

  const left = outbox.takeLeftOver();
  if (/^(not attempted|browsed)?$/.test(outbox.get('core.lesson_status')))
    outbox.set({ 'core.lesson_status': 'incomplete' });
  // At once, since a tab that is killed says no goodbye.
  outbox.set({ 'core.exit': 'suspend' });
  // The pupil may have gone on at another computer meanwhile.
  if (left.suspend_data && !isFurther(outbox.get('suspend_data'), left.suspend_data))
    outbox.set({ suspend_data: left.suspend_data });
  if (left['core.score.raw']) setScore(Number(left['core.score.raw']));
  if (left['core.lesson_status'] === 'completed') complete();
  outbox.sendAfter(0);

  learner.read = () => outbox.get('suspend_data');
  learner.write = (_, progress, isFinished): void => {
    outbox.set({ suspend_data: progress + (learner.variant && variantMark) });
    if (isFinished) complete();
    outbox.sendAfter(pauseMilliseconds);
  };
  element.addEventListener('circlework-score', record);
  element.addEventListener('circlework-check', record);
  addEventListener('pagehide', () => outbox.close());
}

/** With no gradebook in reach the page works on, and says that nothing is recorded. */
export function serveGradebook(element: HTMLElement): void {
  const warn = warningAbove(element);
  const api = findApi();
  if (!api || String(api.LMSInitialize('')) !== 'true') {
    warn(warnings.absent);
    return;
  }
  const get = (name: string): string => readValue(api, name);
  learner.id = get('core.student_id') || 'unknown';
  const counts =
    !/^(review|browse)$/.test(get('core.lesson_mode')) && get('core.credit') !== 'no-credit';
  warn(counts ? undefined : warnings.looking);
  if (counts) report(api, element, warn);
  else Object.assign(learner, { read: () => get('suspend_data'), write() {} });
  pickVariant(learner.read(''));
  addEventListener('pagehide', () => api.LMSFinish(''));
  // A page that Back has brought out of the browser's memory has finished with the gradebook.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}
