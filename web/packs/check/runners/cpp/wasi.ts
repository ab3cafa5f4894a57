// The WASI calls that Emscripten's library makes. The shim's own take 32-bit addresses.
import { wasi } from '@bjorn3/browser_wasi_shim';
import type { Files } from './files.js';
import { Stop } from './stop.js';

type Address = bigint | number;

export interface Surroundings {
  files: Files;
  /** As NAME=value. */
  environment: string[];
  /** Both stop the program if that memory is not there. */
  bytesAt(address: Address, length: number | bigint): Uint8Array;
  viewWith(address: Address, length: number): DataView;
  /** How long the program has run. */
  seconds(): number;
}

const wordBytes = 8;

export function wasiCalls({
  files,
  environment,
  bytesAt,
  viewWith,
  seconds,
}: Surroundings): object {
  const startedAt = Date.now() / 1000;
  /** In plain numbers, since a program may write millions of times. One that is not exact is no address. */
  function get(address: number): number {
    const view = viewWith(address, wordBytes);
    return view.getUint32(address, true) + 2 ** 32 * view.getUint32(address + 4, true);
  }
  function put(address: Address, value: number | bigint): number {
    viewWith(address, wordBytes).setBigUint64(Number(address), BigInt(value), true);
    return wasi.ERRNO_SUCCESS;
  }

  /** `move` returns how many bytes of a buffer it has read or written. */
  const transfer =
    (move: (stream: NonNullable<Files['opened'][0]>, buffer: Uint8Array) => number) =>
    (descriptor: number, list: Address, count: bigint, result: Address): number => {
      const stream = files.opened[descriptor];
      if (!stream) return wasi.ERRNO_BADF;
      let moved = 0;
      for (let item = Number(list), left = Number(count); left > 0; left--, item += 2 * wordBytes) {
        const length = get(item + wordBytes);
        if (length > 0) moved += move(stream, bytesAt(get(item), length));
      }
      return put(result, moved);
    };

  function stringCalls(name: string, strings: string[]): object {
    const encoded = strings.map((text) => new TextEncoder().encode(`${text}\0`));
    const length = encoded.reduce((sum, bytes) => sum + bytes.length, 0);
    return {
      [`${name}_sizes_get`]: (count: Address, size: Address) =>
        put(count, strings.length) + put(size, length),
      [`${name}_get`](list: Address, room: Address) {
        let next = Number(room);
        for (const [i, bytes] of encoded.entries()) {
          put(Number(list) + wordBytes * i, next);
          bytesAt(next, bytes.length).set(bytes);
          next += bytes.length;
        }
        return wasi.ERRNO_SUCCESS;
      },
    };
  }

  return {
    ...stringCalls('args', ['solution']),
    ...stringCalls('environ', environment),
    fd_read: transfer((stream, buffer) => {
      const { data } = stream.fd_read(buffer.length);
      buffer.set(data);
      return data.length;
    }),
    fd_write: transfer((stream, buffer) => stream.fd_write(buffer).nwritten),
    fd_seek(descriptor: number, by: bigint, whence: number, result: Address) {
      const moved = files.opened[descriptor]?.fd_seek(by, whence);
      if (!moved) return wasi.ERRNO_BADF;
      return moved.ret === wasi.ERRNO_SUCCESS ? put(result, moved.offset) : wasi.ERRNO_SPIPE;
    },
    fd_close(descriptor: number) {
      if (!files.opened[descriptor]) return wasi.ERRNO_BADF;
      files.opened[descriptor] = undefined;
      return wasi.ERRNO_SUCCESS;
    },
    fd_fdstat_get: (descriptor: number, result: Address) =>
      files.opened[descriptor] ? put(result, wasi.FILETYPE_REGULAR_FILE) : wasi.ERRNO_BADF,
    clock_time_get(clock: number, _precision: bigint, result: Address) {
      const start = clock < wasi.CLOCKID_PROCESS_CPUTIME_ID ? startedAt : 0;
      return put(result, BigInt(Math.round(start * 1e9)) + BigInt(Math.round(seconds() * 1e9)));
    },
    random_get(address: Address, length: bigint) {
      crypto.getRandomValues(bytesAt(address, length) as Uint8Array<ArrayBuffer>);
      return wasi.ERRNO_SUCCESS;
    },
    proc_exit(code: number) {
      const status = code & 255;
      if (status === 0) throw new Stop({ verdict: 'ended' });
      throw new Stop({ verdict: 'crashed' }, `exit status ${status}`);
    },
  };
}
