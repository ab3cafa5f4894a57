import { bothEnds } from '../../judging/runner.js';

/** Thrown through the program, which cannot catch it. */
export class Flood extends Error {}

/** What one run in a worker prints. */
export class Printed {
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private text = '';
  private errors: Uint8Array = new Uint8Array();

  /** `room` is in bytes of stdout. */
  constructor(private room: number) {}

  get output(): string {
    return this.text + this.decoder.decode();
  }

  get error(): string {
    return new TextDecoder().decode(this.errors);
  }

  stdout(bytes: Uint8Array): void {
    this.text += this.decoder.decode(bytes.subarray(0, this.room), { stream: true });
    this.room -= bytes.length;
    if (this.room < 0) throw new Flood();
  }

  stderr(bytes: Uint8Array): void {
    const all = new Uint8Array(this.errors.length + bytes.length);
    all.set(this.errors);
    all.set(bytes, this.errors.length);
    this.errors = bothEnds(all);
  }
}
