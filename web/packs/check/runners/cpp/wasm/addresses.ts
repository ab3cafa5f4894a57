// Turns a function's 64-bit addresses into 32-bit ones, and stops the program at one that is not its own.
import type { Writer } from './bytes.js';
import { bytesPerStep, mostPlainBytes, pageBytes } from './contract.js';
import { op, type } from './instructions.js';
import { type Code, i32, i64, type Local, type Names, when } from './snippets.js';

const trap = when([op.unreachable]);

function storedBy(code: number): Local {
  if (code === op.f32Store) return 'f32';
  if (code === op.f64Store) return 'f64';
  return [op.i32Store, op.i32Store8, op.i32Store16].includes(code) ? 'i32' : 'i64';
}

export class AddressGuard {
  constructor(
    private readonly to: Writer,
    private readonly names: Names,
  ) {}

  /** The first page is subtracted first, so that one comparison refuses both a null pointer and a huge one. */
  private isOutside(address: Local): Code {
    const pastNull = [...this.names.get(address), ...i64(pageBytes), op.i64Sub];
    return [...pastNull, ...this.names.global(op.globalGet, 'bound'), op.i64GeU];
  }

  /** The first page, which the program cannot reach, has a byte for each page that it has written to. */
  private markWritten(): void {
    const page = [...this.names.get('address'), ...i64(Math.log2(pageBytes)), op.i64ShrU, op.wrap];
    this.to.put(page, i32(1), [op.i32Store8, 0, 0]);
  }

  access(code: number, alignment: number, offset: number): void {
    const { to } = this;
    const value = code >= op.i32Store && storedBy(code);
    if (value) to.put(this.names.set(value));
    if (offset > 0) to.put(i64(offset), [op.i64Add]);
    to.put(this.names.set('address'), this.isOutside('address'), trap);
    if (value) this.markWritten();
    to.put(this.names.get('address'), [op.wrap], value ? this.names.get(value) : [], [
      code,
      alignment,
      0,
    ]);
  }

  bulk(code: number, bytes: Uint8Array): void {
    const { to } = this;
    const isCopy = code === op.memoryCopy;
    const length = this.names.get('i64');
    to.put(
      this.names.set('i64'),
      this.names.set(isCopy ? 'source' : 'i32'),
      this.names.set('address'),
    );
    // With no bytes to move, any address will do.
    to.put(length, i64(0), [op.i64Ne, op.if, type.none], this.isOutside('address'), trap);
    if (isCopy) to.put(this.isOutside('source'), trap);
    this.markWritten();
    to.put(length, i64(mostPlainBytes), [op.i64GtU]);
    to.put(when(this.names.get('address'), length, this.names.hook('bulk')));
    to.put(this.names.get('spent'), length, i64(Math.log2(bytesPerStep)), [op.i64ShrU, op.wrap]);
    to.put([op.i32Add], this.names.set('spent'), this.names.get('address'), [op.wrap]);
    to.put(isCopy ? [...this.names.get('source'), op.wrap] : this.names.get('i32'));
    to.put(length, [op.wrap], bytes, [op.end]);
  }
}
