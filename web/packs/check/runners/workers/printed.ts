import { bothEnds, keptErrorBytes } from '../../judging/runner.js';

/** Thrown through the program, which cannot catch it. */
export class Overrun extends Error {
  constructor(readonly verdict: 'flood' | 'disk') {
    super(verdict);
  }
}

/** What one run in a worker prints. */
export class Printed {
  private readonly decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  private text = '';
  /** When it is full, its middle is dropped. So a write takes no longer than its own bytes do. */
  private readonly errors = new Uint8Array(16 * keptErrorBytes);
  private errorsLength = 0;

  /** `room` is in bytes of stdout. */
  constructor(private room: number) {}

  get output(): string {
    return this.text + this.decoder.decode();
  }

  get error(): string {
    return new TextDecoder().decode(bothEnds(this.errors.subarray(0, this.errorsLength)));
  }

  stdout(bytes: Uint8Array): void {
    this.text += this.decoder.decode(bytes.subarray(0, Math.max(this.room, 0)), { stream: true });
    this.room -= bytes.length;
    if (this.room < 0) throw new Overrun('flood');
  }

  stderr(bytes: Uint8Array): void {
    const { errors } = this;
    const added = bothEnds(bytes, 2 * keptErrorBytes);
    if (this.errorsLength + added.length > errors.length) {
      errors.copyWithin(keptErrorBytes, this.errorsLength - 2 * keptErrorBytes, this.errorsLength);
      this.errorsLength = 3 * keptErrorBytes;
    }
    errors.set(added, this.errorsLength);
    this.errorsLength += added.length;
  }
}
