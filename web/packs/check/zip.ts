import { Zip, ZipPassThrough } from 'fflate';

export type Archive = Map<string, string | Uint8Array<ArrayBuffer>>;

const unix = 3;

/** Compressed by the browser, because the library's compressor would weigh on every visit. */
class Entry extends ZipPassThrough {
  override compression = 8;

  constructor(
    path: string,
    private readonly deflated: Uint8Array<ArrayBuffer>,
  ) {
    super(path);
  }

  protected override process(): void {
    this.ondata(null, this.deflated, true);
  }
}

export async function zipped(files: Archive): Promise<Blob> {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  for (const [path, content] of files) {
    const isText = typeof content === 'string';
    const bytes = isText ? new TextEncoder().encode(content) : content;
    const stream = new Response(bytes).body?.pipeThrough(new CompressionStream('deflate-raw'));
    const entry = new Entry(path, new Uint8Array(await new Response(stream).arrayBuffer()));
    const mode = isText && content.startsWith('#!') ? 0o100755 : 0o100644;
    zip.add(Object.assign(entry, { os: unix, attrs: mode << 16 }));
    entry.push(bytes, true);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
