import { announceChange, recordWrite, unsaved } from '../../core/host/storage.js';
import { type Change, changeValues, readShelf, readValues } from './database.js';
import { leftoversOf, setLeftovers } from './local.js';

/**
 * Plain data of one kind, kept in this browser and in step with its other tabs. After `open`, reading
 * is immediate. A change shows at once, and is then made again on whatever the database holds, so two
 * tabs cannot undo each other. One that cannot be written is reported, and tried again with the next.
 */
export class Shelf<Value> {
  /** Goes up with every change, for those who keep something that they derived. */
  revision = 0;
  readonly name: string;
  private readonly shown = new Map<string, Value>();
  /** The changes to each key that the database does not have yet, the earliest first. */
  private readonly unwritten = new Map<string, Change<Value>[]>();
  private opening: Promise<void> | undefined;
  private lastTurn: Promise<unknown> = Promise.resolve();
  private otherTabs: BroadcastChannel | undefined;

  /** A new shape of the values needs a new `version`, and a `migrate` that takes in the old ones. */
  constructor(
    name: string,
    version: number,
    private readonly migrate?: (shelf: Shelf<Value>) => Promise<void>,
  ) {
    this.name = `${name}-${version}`;
  }

  /** Never fails: without a database the shelf works on, and reports each write as failed. */
  open(): Promise<void> {
    this.opening ??= this.load();
    return this.opening;
  }

  get(key: string): Value | undefined {
    return this.shown.get(key);
  }

  values(): Value[] {
    return [...this.shown.values()];
  }

  /** Resolves to whether it was saved, as the next two do. */
  change(key: string, change: Change<Value>): Promise<boolean> {
    return this.changeAll([[key, change]]);
  }

  /** For an edited text. If another tab has stored a newer one meanwhile, that one stays. */
  edit(key: string, value: Value): Promise<boolean> {
    const before = this.get(key);
    return this.change(key, (stored) =>
      stored === undefined || stored === before ? value : stored,
    );
  }

  /** The changes are saved together or not at all. */
  changeAll(changes: [key: string, change: Change<Value>][]): Promise<boolean> {
    for (const [key, change] of changes) {
      this.unwritten.set(key, [...(this.unwritten.get(key) ?? []), change]);
      this.show(key, change(this.get(key)));
    }
    announceChange();
    return this.inTurn(() => this.write());
  }

  /** One read or write at a time, so that an older value never arrives after a newer one. */
  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.lastTurn.then(work);
    this.lastTurn = result.catch(() => {});
    return result;
  }

  private async load(): Promise<void> {
    this.otherTabs = new BroadcastChannel(`circlework ${this.name}`);
    this.otherTabs.onmessage = ({ data: keys }: MessageEvent<string[]>): void =>
      void this.inTurn(async () => this.take(await readValues(this.name, keys))).catch(() => {});
    addEventListener('pagehide', () => this.leave());
    // A page that Back brings out of the browser's memory has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && this.readAll());

    const times = await this.readAll();
    const leftovers = leftoversOf<Value>(this.name);
    const newer = leftovers.filter(({ key, time }) => time >= (times.get(key) ?? 0));
    if (leftovers.length > 0)
      void this.changeAll(newer.map(({ key, value }) => [key, () => value])).then(
        (isSaved) => isSaved && setLeftovers(this.name, []),
      );
    await this.migrate?.(this);
  }

  /** Returns when each key was written. */
  private readAll(): Promise<Map<string, number>> {
    return this.inTurn(async () => {
      const records = await readShelf<Value>(this.name).catch(() => []);
      this.take(records.map(({ key, value }) => [key, value]));
      return new Map(records.map(({ key, time }) => [key, time]));
    });
  }

  private async write(): Promise<boolean> {
    const batch = [...this.unwritten];
    if (batch.length === 0) return true;
    const values = await changeValues<Value>(
      this.name,
      batch.map(([key, changes]) => [key, (stored) => applied(changes, stored)]),
    ).catch(() => undefined);
    recordWrite(this, !!values);
    if (!values) return false;
    for (const [key, { length }] of batch) {
      const later = this.unwritten.get(key)?.slice(length) ?? [];
      if (later.length > 0) this.unwritten.set(key, later);
      else this.unwritten.delete(key);
    }
    this.otherTabs?.postMessage(batch.map(([key]) => key));
    this.take(values);
    // There may be room again for the other shelves too.
    for (const other of unsaved) if (other instanceof Shelf) void other.changeAll([]);
    return true;
  }

  /** Shows these stored values, with this tab's unwritten changes on top. */
  private take(values: [string, Value | undefined][]): void {
    const { revision } = this;
    for (const [key, value] of values)
      this.show(key, applied(this.unwritten.get(key) ?? [], value));
    if (this.revision !== revision) announceChange();
  }

  private show(key: string, value: Value | undefined): void {
    if (value === this.get(key)) return;
    if (value === undefined) this.shown.delete(key);
    else this.shown.set(key, value);
    this.revision++;
  }

  private leave(): void {
    if (this.unwritten.size === 0) return;
    const others = leftoversOf<Value>(this.name).filter(({ key }) => !this.unwritten.has(key));
    const time = Date.now();
    const own = [...this.unwritten.keys()].map((key) => ({ key, value: this.get(key), time }));
    setLeftovers(this.name, [...others, ...own]);
  }
}

function applied<Value>(changes: Change<Value>[], stored: Value | undefined): Value | undefined {
  return changes.reduce((value, change) => change(value), stored);
}
