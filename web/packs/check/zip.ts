// ZIP files, through zip.js. This entry of it unpacks with the browser's own streams.
import {
  BlobWriter,
  configure,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { CompressionStreamZlib } from '../../core/host/compression.js';

export interface ZippedFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** A pupil's ZIP has hundreds of one-line tests, and starting a compressor for each would be slow. */
const leastCompressed = 512;

/** A script that starts with #! is marked as executable. */
export async function zipped(
  files: Iterable<[path: string, content: string | Uint8Array]>,
  options: { level?: number; lastModDate?: Date } = {},
): Promise<Blob> {
  configure({ CompressionStream: CompressionStreamZlib });
  const zip = new ZipWriter(new BlobWriter('application/zip'), {
    ...options,
    // Java's streaming reader, which a gradebook may use, refuses an uncompressed entry that has one.
    dataDescriptor: false,
    useWebWorkers: false,
  });
  for (const [path, content] of files) {
    const isText = typeof content === 'string';
    const bytes = isText ? new TextEncoder().encode(content) : content;
    await zip.add(path, new Uint8ArrayReader(bytes), {
      executable: isText && content.startsWith('#!'),
      ...(bytes.length < leastCompressed && { level: 0 }),
    });
  }
  return zip.close();
}

/** The systems, as a ZIP numbers them, that write names in UTF-8 without saying so: Unix and macOS. */
const unixSystems = [3, 19];

/** Other names that are not marked as UTF-8 are in the DOS code page, which is 866 on a Russian Windows. */
export async function unzipped(bytes: Uint8Array): Promise<ZippedFile[]> {
  const options = {
    filenameEncoding: 'ibm866',
    filenameValidation: 'tolerant',
    useWebWorkers: false,
  } as const;
  const entries = await new ZipReader(new Uint8ArrayReader(bytes), options).getEntries();
  return entries
    .filter((entry) => !entry.directory)
    .map((entry) => ({
      path: unixSystems.includes(entry.versionMadeBy >> 8)
        ? new TextDecoder().decode(entry.rawFilename)
        : entry.filename,
      size: entry.uncompressedSize,
      read: () => entry.getData(new Uint8ArrayWriter()),
    }));
}

/** In an entry's own header: where the lengths of its name and its extra field stand, and where those begin. */
const localHeader = { nameLength: 26, extraLength: 28, size: 30 };

/**
 * For our own archives. An entry that is not compressed is cut out without zip.js's streams, because
 * Chromium may crash the tab if a worker is ended while those are at work.
 */
export async function bytesByPath(zip: Uint8Array): Promise<Record<string, Uint8Array>> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const reader = new ZipReader(new Uint8ArrayReader(zip), { useWebWorkers: false });
  const files: Record<string, Uint8Array> = {};
  for (const entry of await reader.getEntries()) {
    if (entry.directory) continue;
    const lengthAt = (field: number): number => view.getUint16(entry.offset + field, true);
    const start =
      entry.offset +
      localHeader.size +
      lengthAt(localHeader.nameLength) +
      lengthAt(localHeader.extraLength);
    files[entry.filename] =
      entry.compressionMethod === 0
        ? zip.subarray(start, start + entry.uncompressedSize)
        : await entry.getData(new Uint8ArrayWriter());
  }
  return files;
}
