// The page of a SCORM 1.2 package: progress and the best score go to the course's gradebook.
import type { ScoreDetail } from '../../host/events.js';
import { learner } from '../../host/learner.js';
import { Keys } from '../../keys/keys.js';
import { scormWords } from '../../teacher/scorm/words.js';

/** Each call but the getter answers 'true' or 'false'. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** A commit is a request that holds the page up, so typing waits for a pause. */
const pauseMilliseconds = 2000;

function apiAbove(start: Window): Api | undefined {
  try {
    const { API } = start as Window & { API?: Api };
    if (API) return API;
  } catch {
    // That window is on another origin. One above it may not be.
  }
  return start.parent === start ? undefined : apiAbove(start.parent);
}

function findApi(): Api | undefined {
  const opener: Window | null = window.opener ?? top?.opener;
  return apiAbove(window) ?? (opener ? apiAbove(opener) : undefined);
}

function report(api: Api, element: HTMLElement, warning: HTMLElement): void {
  const get = (name: string): string => String(api.LMSGetValue(`cmi.${name}`) ?? '');
  const set = (name: string, value: string): unknown => api.LMSSetValue(`cmi.${name}`, value);
  let timer: ReturnType<typeof setTimeout> | undefined;
  function commit(): void {
    clearTimeout(timer);
    warning.hidden = String(api.LMSCommit('')) === 'true';
  }

  function record({ detail: { score, max } }: CustomEvent<ScoreDetail>): void {
    const best = Math.max(Number(get('core.score.raw')), Math.round((100 * score) / max));
    set('core.score.min', '0');
    set('core.score.max', '100');
    set('core.score.raw', String(best));
    if (best === 100) set('core.lesson_status', 'completed');
    commit();
  }

  learner.id = get('core.student_id');
  learner.read = () => get('suspend_data');
  learner.write = (_, progress, isFinished): void => {
    set('suspend_data', progress);
    if (isFinished) set('core.lesson_status', 'completed');
    clearTimeout(timer);
    timer = setTimeout(commit, pauseMilliseconds);
  };
  if (/^(not attempted)?$/.test(get('core.lesson_status'))) set('core.lesson_status', 'incomplete');
  // At once, since a tab that is killed says no goodbye.
  set('core.exit', 'suspend');
  element.addEventListener('circlework-score', record);
  element.addEventListener('circlework-check', record);
  addEventListener('pagehide', () => {
    commit();
    api.LMSFinish('');
  });
  // A page that Back has brought out of the browser's memory has finished with the gradebook.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

/** With no gradebook in reach the page works on, and says that nothing is recorded. */
export function serveGradebook(element: HTMLElement): void {
  const warning = document.createElement('p');
  warning.setAttribute('role', 'alert');
  warning.textContent = scormWords[new Keys(element).language].unreported;
  element.before(warning);
  const api = findApi();
  if (!api || String(api.LMSInitialize('')) !== 'true') return;
  warning.hidden = true;
  report(api, element, warning);
}
