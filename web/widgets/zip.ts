import { Zip, ZipPassThrough } from 'fflate';
import type { Files } from '../judge/test-files.js';

const unix = 3;

/** Not compressed: the files are tiny, and the compressor would weigh on every visit to the page. */
export function zipped(files: Files): Blob {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  for (const [path, text] of files) {
    const mode = text.startsWith('#!') ? 0o100755 : 0o100644;
    const file = Object.assign(new ZipPassThrough(path), { os: unix, attrs: mode << 16 });
    zip.add(file);
    file.push(new TextEncoder().encode(text), true);
  }
  zip.end();
  return new Blob(parts, { type: 'application/zip' });
}
