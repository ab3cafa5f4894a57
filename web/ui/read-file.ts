/** One byte past the limit is enough for the core to refuse the file. */
export async function readUpTo(file: File, maxBytes: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
}
