// Carries a task's screen over a reload, and over nothing else: anyone may open the link again in the same tab.
import { isFramed } from '../../../core/host/place.js';
import { isReload, TabShelf } from '../../../core/host/storage.js';

interface Parting<Step> {
  step: Step;
  time: number;
  historyLength: number;
}

/** A course page may take this long to come to its frame again. */
const reloadMilliseconds = 30_000;

export class OverReload<Step> {
  private readonly partings = new TabShelf<Parting<Step>>('task', 1);

  /** Call it as the page goes. */
  keep(task: string, step: Step): void {
    this.partings.set(task, { step, time: Date.now(), historyLength: history.length });
  }

  take(task: string): Step | undefined {
    const parting = this.partings.take(task);
    const loadStart = Date.now() - performance.now();
    if (!parting || loadStart - parting.time > reloadMilliseconds) return undefined;
    // A frame is not told that its host was reloaded, but any other way here adds to the history.
    const isSameVisit = isReload() || (isFramed && parting.historyLength === history.length);
    return isSameVisit ? parting.step : undefined;
  }
}
