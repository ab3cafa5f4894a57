// The files that a class has handed in, from a drop on the page or from the command line's paths.

import { decodeFile } from '../../../core/engine/decode.js';
import { anyOf } from '../../check/judging/any-of.js';
import type { Source } from '../../check/judging/runner.js';
import { dialectOfFile, sourceOf } from '../../check/judging/source-files.js';
import { unzipped } from '../../check/zip.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { type Damaged, findReceipts } from './chat.js';
import type { Submission } from './submission.js';

export interface HandedFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

export type FileTrouble = 'unknown' | 'unreadable' | 'tooLarge' | 'badZip';

/** What a file holds. One file gives a finding for each of its receipts, and a ZIP for each of its files. */
export type Content = { path: string } & (
  | { program: Source; bytes: Uint8Array }
  | { submission: Submission }
  | Damaged
  | { trouble: FileTrouble }
);

export const maxFileMegabytes = 32;
/** For all that one ZIP holds, with the ZIPs inside it. */
const zipLimits = { files: 2000, bytes: 200 * 2 ** 20, depth: 3 };

/** What a system, an editor or an archiver leaves among pupils' files. */
export const litter = anyOf(
  /^\._/,
  /^\.(git|idea|vscode|venv|vs|DS_Store)$/,
  /^(venv|site-packages|cmake-build-\w+|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$/,
);

export const byName = (a: string, b: string): number => a.localeCompare(b, 'ru', { numeric: true });

async function filesInZip(path: string, bytes: Uint8Array): Promise<HandedFile[]> {
  // A Mac keeps й as two characters.
  return (await unzipped(bytes))
    .map((file) => ({ file, steps: file.path.normalize().split(/[/\\]/) }))
    .filter(({ steps }) => steps.at(-1) && !steps.some((step) => litter.test(step)))
    .map(({ file, steps }) => ({ ...file, path: [path, ...steps].join('/') }))
    .sort((a, b) => byName(a.path, b.path));
}

/** Never throws: what cannot be read comes back as a trouble, so that no file goes unmentioned. */
export async function contentsOf(
  engine: JudgeEngine,
  { path, size, read }: HandedFile,
  room = { ...zipLimits },
  depth = 0,
): Promise<Content[]> {
  const only = (trouble: FileTrouble): Content[] => [{ path, trouble }];
  if (size > maxFileMegabytes * 2 ** 20) return only('tooLarge');
  const bytes = await read().catch(() => undefined);
  if (!bytes) return only('unreadable');

  if (/\.zip$/i.test(path)) {
    const files = await filesInZip(path, bytes).catch(() => []);
    if (files.length === 0) return only('badZip');
    room.files -= files.length;
    room.bytes -= files.reduce((sum, file) => sum + file.size, 0);
    if (room.files < 0 || room.bytes < 0 || depth >= room.depth) return only('tooLarge');
    const contents: Content[] = [];
    for (const file of files) contents.push(...(await contentsOf(engine, file, room, depth + 1)));
    return contents;
  }

  const writtenIn = dialectOfFile(path);
  let text: string;
  try {
    if (writtenIn) return [{ path, program: sourceOf(engine, bytes, writtenIn), bytes }];
    text = decodeFile(engine, bytes);
  } catch {
    return only('unknown');
  }
  const found = await findReceipts(engine, text);
  if (found.length === 0) return only('unknown');
  return found.map((one) => ('damage' in one ? { path, ...one } : { path, submission: one }));
}
