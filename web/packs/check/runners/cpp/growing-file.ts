import { File, OpenFile } from '@bjorn3/browser_wasi_shim';

/** The shim's own file is copied whole at each write that lengthens it. */
export class GrowingFile extends File {
  /** `willGrow` gets the new length first, and may throw. */
  constructor(private readonly willGrow: (length: number) => void) {
    super([]);
  }

  override path_open(): { ret: number; fd_obj: OpenFile } {
    const opened = new OpenFile(this);
    opened.fd_write = (bytes) => {
      this.lengthen(Number(opened.file_pos) + bytes.length);
      return OpenFile.prototype.fd_write.call(opened, bytes);
    };
    return { ret: 0, fd_obj: opened };
  }

  private lengthen(length: number): void {
    const { data } = this;
    if (length <= data.length) return;
    this.willGrow(length);
    const hasRoom = length <= data.buffer.byteLength;
    this.data = new Uint8Array(hasRoom ? data.buffer : new ArrayBuffer(2 * length), 0, length);
    if (!hasRoom) this.data.set(data);
  }
}
