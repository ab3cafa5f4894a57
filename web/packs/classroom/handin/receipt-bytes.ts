// Numbers and text in few bytes, so that a receipt fits a short message.

/** Seven bits to a byte, the lowest first. */
export function numberBytes(number: bigint): number[] {
  const low = Number(number & 127n);
  return number < 128n ? [low] : [low + 128, ...numberBytes(number >> 7n)];
}

/** Each character is its distance from the one before, so a letter of any alphabet takes about a byte. */
export function textBytes(text: string): number[] {
  const codes = [...text].map((character) => character.codePointAt(0) ?? 0);
  const steps = codes.map((code, i) => code - (codes[i - 1] ?? 0));
  const unsigned = steps.map((step) => (step < 0 ? -2 * step - 1 : 2 * step));
  return [codes.length, ...unsigned].flatMap((number) => numberBytes(BigInt(number)));
}

/** 64 bits, and the one more that a reply needs. */
const maxShift = 63n;

/** Throws a RangeError on bytes that the functions above do not write. */
export class ByteReader {
  private place = 0;

  constructor(private readonly bytes: Uint8Array<ArrayBuffer>) {}

  get rest(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(this.place);
  }

  number(shift = 0n): bigint {
    const byte = this.bytes[this.place++];
    if (byte === undefined || shift > maxShift) throw new RangeError();
    return (BigInt(byte & 127) << shift) + (byte < 128 ? 0n : this.number(shift + 7n));
  }

  text(): string {
    let [text, code] = ['', 0];
    for (let left = this.number(); left > 0n; left--) {
      const step = Number(this.number());
      code += step % 2 ? -(step + 1) / 2 : step / 2;
      text += String.fromCodePoint(code);
    }
    return text;
  }
}
