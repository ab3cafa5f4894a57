// Moodle may answer a commit with 'true' while the network is down, and never sends a value again
// that has not changed. So a commit counts only if the package's own server answers after it, and
// what the pupil has earned is given to the gradebook only after a commit has just counted.
import { fromLocalStorage } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';
import { type Api, readValue } from './api.js';

/** By their names after "cmi.". */
export type Values = Record<string, string>;

interface Copy {
  /** What the gradebook may lack. */
  values: Values;
  /** Whether it has ever been known to hold progress or a score. */
  hasArrived: boolean;
}

/** By package and pupil. */
export const unconfirmed = new Shelf<Copy>(
  'gradebook',
  1,
  fromLocalStorage<Copy>('circlework-unsent ', (key, text) => [
    [key, { values: JSON.parse(text), hasArrived: false }],
  ]),
);

/** `lost` is being sent again. `doubtful` may be lost, and only the next visit can send it again. */
export type Trouble = 'lost' | 'doubtful' | undefined;

const retryMilliseconds = 5000;
const probeMilliseconds = 10_000;

/** As SCORM's HHHH:MM:SS. */
function timeSpent(): string {
  const seconds = Math.round(performance.now() / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

async function serverAnswers(): Promise<boolean> {
  const signal = AbortSignal.timeout(probeMilliseconds);
  const response = await fetch(location.href, { method: 'HEAD', cache: 'no-store', signal }).catch(
    () => undefined,
  );
  return response !== undefined && response.status < 500;
}

/** Sends values to the gradebook until they have arrived. Until then, this browser keeps a copy. */
export class Outbox {
  private readonly key: string;
  /** All that this visit has set or earned. */
  private values: Values = {};
  /** What has been earned, and not yet given to the gradebook. */
  private held: Values = {};
  /** The names of what was given to it in a commit that did not count. */
  private readonly doubtful = new Set<string>();
  private isLost = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastSending = Promise.resolve();
  /** A player that runs packages from the device itself has no server to ask. */
  private readonly wasServed = serverAnswers();
  private readonly hasServer = this.wasServed.then((answers) => answers || !navigator.onLine);

  constructor(
    private readonly api: Api,
    pupil: string,
    private readonly tell: (trouble: Trouble) => void,
  ) {
    this.key = `${location.pathname} ${pupil}`;
    addEventListener('online', () => this.isLost && this.sendAfter(0));
  }

  /** What an earlier visit could not confirm. Nothing if the course has since begun a new attempt. */
  takeLeftOver(): Values {
    const { values = {}, hasArrived = false } = unconfirmed.get(this.key) ?? {};
    const isBlank = !this.get('suspend_data') && !this.get('core.score.raw');
    void unconfirmed.change(this.key, (copy) => ({
      values: copy?.values ?? {},
      hasArrived: !isBlank,
    }));
    return hasArrived && isBlank ? {} : values;
  }

  get(name: string): string {
    return this.values[name] ?? readValue(this.api, name);
  }

  set(values: Values): void {
    this.keep(values);
    this.write(values);
  }

  /** For a score or a status, which could not be sent a second time without changing it. */
  earn(values: Values): void {
    const changed = Object.entries(values).filter(([name, value]) => value !== this.get(name));
    Object.assign(this.held, Object.fromEntries(changed));
    this.keep(Object.fromEntries(changed));
  }

  sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.lastSending = this.lastSending.then(() => this.send());
    }, milliseconds);
  }

  /** As the page closes. There is no time to learn whether this arrives, so the copy stays. */
  close(): void {
    this.release();
    this.commit();
  }

  private async send(): Promise<void> {
    const sent = this.values;
    // Such a player keeps what it is given, with or without a network.
    if (!(await this.wasServed)) this.release();
    if (this.isLost) {
      if (!(await this.isReachable())) return this.sendAfter(retryMilliseconds);
      this.respellProgress();
    }
    this.isLost = !(await this.deliver()) || !(await this.deliverEarned());
    if (this.isLost) this.sendAfter(retryMilliseconds);
    else this.confirm(sent);
    this.tell(this.isLost ? 'lost' : this.doubtful.size > 0 ? 'doubtful' : undefined);
  }

  /** Writes the same progress in other words, so that it counts as changed. */
  private respellProgress(): void {
    const progress = this.values.suspend_data?.replace(/&resent=\d+/, '');
    if (progress) this.write({ suspend_data: `${progress}&resent=${Date.now()}` });
  }

  private async deliverEarned(): Promise<boolean> {
    const names = this.release();
    if (names.length === 0) return true;
    const hasCounted = await this.deliver();
    for (const name of names) this.doubtful[hasCounted ? 'delete' : 'add'](name);
    return hasCounted;
  }

  private async deliver(): Promise<boolean> {
    return this.commit() && this.isReachable();
  }

  private async isReachable(): Promise<boolean> {
    return (await this.hasServer) ? serverAnswers() : navigator.onLine;
  }

  /** Gives the gradebook what was held, and returns its names. */
  private release(): string[] {
    const { held } = this;
    this.held = {};
    this.write(held);
    return Object.keys(held);
  }

  private commit(): boolean {
    this.write({ 'core.session_time': timeSpent() });
    return String(this.api.LMSCommit('')) === 'true';
  }

  private write(values: Values): void {
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(`cmi.${name}`, value);
  }

  private keep(changes: Values): void {
    const values = { ...this.values, ...changes };
    this.values = values;
    void unconfirmed.change(this.key, (copy) => ({ values, hasArrived: !!copy?.hasArrived }));
  }

  private confirm(sent: Values): void {
    const isAll = sent === this.values && this.doubtful.size === 0;
    const values = isAll ? {} : this.values;
    const isWork = !!sent.suspend_data || (isAll && !!sent['core.score.raw']);
    void unconfirmed.change(this.key, (copy) => ({
      values,
      hasArrived: isWork || !!copy?.hasArrived,
    }));
  }
}
