// The numbers, names and lists of WebAssembly's binary format.

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...unsigned(Math.floor(value / 128))];
}

/** A number that is not negative, where the format expects a sign. */
export function signed(value: number): number[] {
  return value < 64 ? [value] : [128 + (value % 128), ...signed(Math.floor(value / 128))];
}

/** For ASCII. */
export function named(name: string): number[] {
  return [...unsigned(name.length), ...Array.from(name, (letter) => letter.charCodeAt(0))];
}

export class Reader {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    if (this.isAtEnd) throw new Error('the compiled program is cut off');
    return this.bytes[this.at++] ?? 0;
  }

  /** Exact below 2^53. It also passes over a signed number. */
  number(): number {
    let value = 0;
    for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
      byte = this.byte();
      value += (byte % 128) * weight;
    }
    return value;
  }

  take(length: number): Uint8Array {
    this.at += length;
    return this.since(this.at - length);
  }

  /** A name, a section or a function: bytes that follow their count. */
  sized(): Uint8Array {
    return this.take(this.number());
  }

  since(start: number): Uint8Array {
    return this.bytes.subarray(start, this.at);
  }

  list<Item>(read: (index: number) => Item): Item[] {
    return Array.from({ length: this.number() }, (_, index) => read(index));
  }
}

/** A size is written before it is known, so it always takes the most bytes that it may. */
const sizeBytes = 5;

export class Writer {
  length = 0;
  private room = new Uint8Array(2 ** 20);

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.room.subarray(0, this.length);
  }

  put(...parts: ArrayLike<number>[]): void {
    for (const part of parts) {
      const end = this.length + part.length;
      if (end > this.room.length) {
        const larger = new Uint8Array(2 * end);
        larger.set(this.room);
        this.room = larger;
      }
      this.room.set(part, this.length);
      this.length = end;
    }
  }

  /** Puts the count of what `write` puts before it. */
  sized(write: () => void): void {
    const start = this.length;
    this.put(new Uint8Array(sizeBytes));
    write();
    const size = this.length - start - sizeBytes;
    for (let i = 0; i < sizeBytes; i++)
      this.room[start + i] = ((size >>> (7 * i)) % 128) + (i < sizeBytes - 1 ? 128 : 0);
  }

  list(items: ArrayLike<number>[]): void {
    this.put(unsigned(items.length));
    for (const item of items) this.put(item);
  }
}
