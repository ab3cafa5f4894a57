// Moodle may answer a commit with 'true' while the network is down, and never sends a value again
// that has not changed. So a commit counts only if the package's own server answers after it.
import { inStorage } from '../../../host/storage.js';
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
  private unsent: Values = {};
  private isLost = false;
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

  /** What an earlier visit could not send. */
  get leftOver(): Values {
    return (
      inStorage('localStorage', (storage) =>
        JSON.parse(storage.getItem(this.storageKey) ?? '{}'),
      ) ?? {}
    );
  }

  set(values: Values): void {
    this.keep({ ...this.unsent, ...values });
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
    if (this.isLost) {
      if (!(await this.isReachable())) return this.sendAfter(retryMilliseconds);
      this.write(
        Object.fromEntries(
          Object.entries(this.unsent).map(([name, value]) => [name, nudged(name, value)]),
        ),
      );
      this.commit();
      this.write(this.unsent);
      // A round trip lets that commit arrive before the next.
      await this.isReachable();
    }
    const sent = this.unsent;
    this.isLost = !(this.commit() && (await this.isReachable()));
    if (this.isLost) this.sendAfter(retryMilliseconds);
    else if (sent === this.unsent) this.keep({});
    this.tell(this.isLost);
  }

  private async isReachable(): Promise<boolean> {
    return (await this.hasServer) ? serverAnswers() : navigator.onLine;
  }

  private write(values: Values): void {
    for (const [name, value] of Object.entries(values)) this.api.LMSSetValue(`cmi.${name}`, value);
  }

  private keep(unsent: Values): void {
    this.unsent = unsent;
    inStorage('localStorage', (storage) =>
      storage.setItem(this.storageKey, JSON.stringify(unsent)),
    );
  }
}
