// The files that a class has handed in, from a drop on the page or from the command line's paths.

import { decodeFile } from '../../../core/engine/decode.js';
import { anyOf } from '../../check/judging/any-of.js';
import type { Source } from '../../check/judging/runner.js';
import { dialectOfFile, sourceOf } from '../../check/judging/source-files.js';
import { unzipped } from '../../check/zip.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { type Damaged, findReceipts, isQuotation } from './chat.js';
import { officeFile, textOfOffice } from './office.js';
import { loadFormats } from './readings.js';
import { isSavedTable, readTable, type SavedRow } from './saved-table.js';
import type { Submission } from './submission.js';
import { type FileTrouble, maxFileMegabytes, maxJsonMegabytes } from './troubles.js';

export interface HandedFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** What a file holds. One file gives a finding for each of its receipts, and a ZIP for each of its files. */
export type Content = {
  path: string;
  /** Its row in a saved table that was given directly, and not inside a ZIP or a letter. */
  saved?: SavedRow | undefined;
} & (
  | { program: Source; bytes: Uint8Array }
  | { submission: Submission; letters?: string }
  | Damaged
  | { trouble: FileTrouble }
);

/** For all that one ZIP holds, with the ZIPs inside it. */
const zipLimits = { files: 2000, bytes: 200 * 2 ** 20, depth: 3 };

/** What a system, an editor or an archiver leaves among pupils' files. */
export const litter = anyOf(
  /^\._/,
  /^\.(git|idea|vscode|venv|vs|DS_Store)$/,
  /^(venv|site-packages|cmake-build-\w+|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/,
);

export const byName = new Intl.Collator('ru', { numeric: true }).compare;

/** Formats that may hold a receipt where we cannot see it. */
const otherDocument = /\.(xlsb?|doc|rtf|pdf|msg|numbers|pages)$/i;
const letterHeader = /^content-transfer-encoding:\s*(base64|quoted-printable)/im;

type Room = typeof zipLimits;

async function filesInZip(path: string, bytes: Uint8Array): Promise<HandedFile[]> {
  // A Mac keeps й as two characters.
  return (await unzipped(bytes))
    .map((file) => ({ file, steps: file.path.normalize().split(/[/\\]/) }))
    .filter(({ steps }) => steps.at(-1) && !steps.some((step) => litter.test(step)))
    .map(({ file, steps }) => ({ ...file, path: [path, ...steps].join('/') }))
    .sort((a, b) => byName(a.path, b.path));
}

async function contentsInside(
  engine: JudgeEngine,
  path: string,
  files: HandedFile[],
  room: Room,
  depth: number,
): Promise<Content[]> {
  room.files -= files.length;
  room.bytes -= files.reduce((sum, file) => sum + file.size, 0);
  if (room.files < 0 || room.bytes < 0 || depth >= room.depth)
    return [{ path, trouble: 'tooLarge' }];
  const contents: Content[] = [];
  for (const file of files) contents.push(...(await contentsOf(engine, file, room, depth + 1)));
  return contents;
}

async function receiptsIn(
  engine: JudgeEngine,
  path: string,
  text: string,
  hasLines: boolean,
): Promise<Content[]> {
  return (await findReceipts(engine, text, hasLines)).map((one) => ({ path, ...one }));
}

async function contentsOfLetters(
  engine: JudgeEngine,
  path: string,
  source: string,
  room: Room,
  depth: number,
): Promise<Content[]> {
  const letters = await (await loadFormats()).readLetters(source).catch(() => []);
  const files = letters
    .flatMap(({ attachments }) => attachments)
    .map(({ name, bytes }) => ({
      path: [path, name].filter(Boolean).join('/'),
      size: bytes.length,
      read: async () => bytes,
    }));
  return [
    ...(await receiptsIn(engine, path, letters.map(({ text }) => text).join('\n'), false)),
    ...(files.length > 0 ? await contentsInside(engine, path, files, room, depth) : []),
  ];
}

/** For what was pasted, `path` is empty. Returns nothing if the text holds nothing to mark. */
export async function contentsOfText(
  engine: JudgeEngine,
  path: string,
  text: string,
  room = { ...zipLimits },
  depth = 0,
): Promise<Content[]> {
  if (isSavedTable(text)) {
    const rows = readTable(engine, text);
    if (typeof rows === 'string') return [{ path, trouble: rows }];
    return rows.map((row) => ({
      ...('unread' in row ? row.unread : { submission: row.submission }),
      path: row.path || path,
      saved: depth === 0 ? row : undefined,
    }));
  }
  const plain = await receiptsIn(engine, path, text, true);
  const inLetters = letterHeader.test(text)
    ? await contentsOfLetters(engine, path, text, room, depth)
    : [];
  if (inLetters.length === 0) return plain;
  // A letter may have been pasted among other messages.
  const known = new Set(wholeLetters(inLetters));
  return [
    ...plain.filter((one) => 'submission' in one && !known.has(one.letters ?? '')),
    ...inLetters,
  ];
}

/**
 * What cannot be read comes back as a trouble, so that no file goes unmentioned. It throws only if
 * the parsers did not load.
 */
export async function contentsOf(
  engine: JudgeEngine,
  { path, size, read }: HandedFile,
  room = { ...zipLimits },
  depth = 0,
): Promise<Content[]> {
  const only = (trouble: FileTrouble): Content[] => [{ path, trouble }];
  const maxTextBytes = (/\.json$/i.test(path) ? maxJsonMegabytes : maxFileMegabytes) * 2 ** 20;
  if (size > maxTextBytes) return only('tooLarge');
  const bytes = await read().catch(() => undefined);
  if (!bytes) return only('unreadable');

  if (/\.zip$/i.test(path)) {
    const files = await filesInZip(path, bytes).catch(() => []);
    return files.length > 0 ? contentsInside(engine, path, files, room, depth) : only('badZip');
  }
  if (officeFile.test(path)) {
    const text = await textOfOffice(bytes, room.bytes);
    const found = await receiptsIn(engine, path, text ?? '', false);
    return found.length > 0 ? found : only(text === undefined ? 'notText' : 'unknown');
  }

  const writtenIn = dialectOfFile(path);
  let text: string;
  try {
    if (writtenIn) return [{ path, program: sourceOf(engine, bytes, writtenIn), bytes }];
    text = decodeFile({ maxTextBytes }, bytes);
  } catch {
    return only(writtenIn ? 'unknown' : 'notText');
  }
  const found = await contentsOfText(engine, path, text, room, depth);
  return found.length > 0 ? found : only(otherDocument.test(path) ? 'notText' : 'unknown');
}

export function wholeLetters(contents: Content[]): string[] {
  return contents.flatMap((one) => ('submission' in one && one.letters) || []);
}

/** Drops what only quotes the start of a whole receipt among these, or of one in `others`. */
export function withoutQuotations(contents: Content[], others: string[] = []): Content[] {
  const wholes = [...wholeLetters(contents), ...others];
  return contents.filter((one) => !('damage' in one && isQuotation(one, wholes)));
}
