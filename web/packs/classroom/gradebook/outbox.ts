// Moodle may answer a commit with 'true' while the network is down, and never sends a value again
// that has not changed. So a commit counts only if the package's own server answers after it.
import { inStorage } from '../../../core/host/storage.js';
import type { Api } from './api.js';

/** By their names after "cmi.". */
export type Values = Record<string, string>;

const retryMilliseconds = 5000;
const probeMilliseconds = 10_000;

/** A value that differs from the real one, and does no harm if it is the last to arrive. */
function nudged(name: string, value: string): string {
  if (name === 'core.lesson_status') return value === 'completed' ? 'incomplete' : 'browsed';
  if (name === 'suspend_data') return `${value}&`;
  return name === 'core.score.raw' && Number(value) > 0 ? String(Number(value) - 0.01) : '';
}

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
  private readonly storageKey: string;
  /** All that this visit has set. */
  private values: Values = {};
  /** How many commits have gone astray, and for how many of them everything has been sent again. */
  private losses = 0;
  private mended = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** A player that runs packages from the device itself has no server to ask. */
  private readonly hasServer = serverAnswers().then((answers) => answers || !navigator.onLine);

  constructor(
    private readonly api: Api,
    pupil: string,
    private readonly tell: (isLost: boolean) => void,
  ) {
    this.storageKey = `circlework-unsent ${location.pathname} ${pupil}`;
    addEventListener('online', () => this.isLost && this.sendAfter(0));
  }

  private get isLost(): boolean {
    return this.losses > this.mended;
  }

  /** What an earlier visit could not send. */
  get leftOver(): Values {
    return (
      inStorage('localStorage', (storage) =>
        JSON.parse(storage.getItem(this.storageKey) ?? '{}'),
      ) ?? {}
    );
  }

  set(values: Values): void {
    this.values = { ...this.values, ...values };
    this.keep(this.values);
    this.write(values);
  }

  sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.send(), milliseconds);
  }

  /** As the page closes, when there is no time to wait for the server. */
  close(): void {
    if (this.commit() && !this.isLost && navigator.onLine) this.keep({});
  }

  private commit(): boolean {
    this.write({ 'core.session_time': timeSpent() });
    return String(this.api.LMSCommit('')) === 'true';
  }

  async send(): Promise<void> {
    clearTimeout(this.timer);
    const { losses } = this;
    if (this.isLost) {
      if (!(await this.isReachable())) return this.sendAfter(retryMilliseconds);
      await this.nudge();
    }
    const sent = this.values;
    if (this.commit() && (await this.isReachable())) this.mended = Math.max(this.mended, losses);
    else this.losses++;
    if (this.isLost) this.sendAfter(retryMilliseconds);
    else if (sent === this.values) this.keep({});
    this.tell(this.isLost);
  }

  /** Commits other values, so that the real ones count as changed. */
  private async nudge(): Promise<void> {
    const others = Object.entries(this.values).map(([name, value]) => [name, nudged(name, value)]);
    this.write(Object.fromEntries(others));
    this.commit();
    this.write(this.values);
    // A round trip lets that commit arrive before the next.
    await this.isReachable();
  }

  private async isReachable(): Promise<boolean> {
    return (await this.hasServer) ? serverAnswers() : navigator.onLine;
  }

  private write(values: Values): void {
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(`cmi.${name}`, value);
  }

  private keep(unsent: Values): void {
    inStorage('localStorage', (storage) =>
      storage.setItem(this.storageKey, JSON.stringify(unsent)),
    );
  }
}
