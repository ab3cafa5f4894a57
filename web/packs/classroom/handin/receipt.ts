// A submission as one word that can be pasted into a chat. Version 1 is
// CWORK1-, the fields in base64 without padding, eight hexadecimal digits of a check, and -ENDCW.
// The fields are the name, the title, the problems with commas, the kind and the seed. Then come
// either the levels, the count and each reply plus 1 (0 for none), or the program as zlib packs it.
// Version 2 is the same for a teacher's own problem, whose whole id stands in place of the problems.

import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { compressed } from '../../../core/host/compression.js';
import { isPosed } from '../../check/judging/posed.js';
import { maxProgramBytes } from '../../check/judging/source-files.js';
import type { JudgeEngine } from '../../judge/engine.js';
import { ByteReader, numberBytes, textBytes } from './receipt-bytes.js';
import { isPossible, type Submission, tidyName } from './submission.js';

export const receiptStart = 'CWORK';
export const receiptEnd = 'ENDCW';
export const latestVersion = '2';

/** The earliest that can hold it, so that an older copy of the page reads all that it can. */
export const versionOf = ({ work }: Submission): string =>
  work.problems.some(isPosed) ? '2' : '1';

const kinds = ['replies', 'python', 'cpp'];
const checkLength = 8;

/** It shows damage. It is no signature, and needs to be none: a receipt holds no mark to forge. */
function checkOf(engine: JudgeEngine, body: string): string {
  return engine.variantSeed(0n, body).toString(16).padStart(checkLength, '0').slice(-checkLength);
}

async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let room = maxProgramBytes;
  const limit = new TransformStream<Uint8Array>({
    transform(part, queue): void {
      room -= part.length;
      if (room < 0) throw new RangeError();
      queue.enqueue(part);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream.pipeThrough(limit)).text();
}

/** All that stands between the version and the end. */
export async function lettersOf(engine: JudgeEngine, submission: Submission): Promise<string> {
  const { name, work } = submission;
  const isProgram = 'code' in submission;
  const numbers = [
    BigInt(kinds.indexOf(isProgram ? submission.writtenIn : 'replies')),
    BigInt(work.seed),
  ];
  if (!isProgram) {
    const replies = submission.replies.map((reply) => (reply ? BigInt(reply) + 1n : 0n));
    numbers.push(...(work.levels ?? '').split('-').map(BigInt), BigInt(replies.length), ...replies);
  }
  const bytes = Uint8Array.from([
    ...[name, work.title, work.problems.join()].flatMap(textBytes),
    ...numbers.flatMap(numberBytes),
    ...(isProgram ? await compressed(submission.code, 'deflate') : []),
  ]);
  const body = toBase64(bytes, { padding: false });
  return body + checkOf(engine, body);
}

export async function writeReceipt(engine: JudgeEngine, submission: Submission): Promise<string> {
  return `${receiptStart}${versionOf(submission)}-${await lettersOf(engine, submission)}-${receiptEnd}`;
}

/** Whether the start of a receipt could be under this name, as far as the start goes. */
export function mayBeSigned(letters: string, name: string): boolean {
  // The last letter also holds a part of the next field.
  const signature = toBase64(Uint8Array.from(textBytes(name)), { padding: false }).slice(0, -1);
  return letters.startsWith(signature) || signature.startsWith(letters);
}

async function readBody(reader: ByteReader): Promise<Submission> {
  const name = tidyName(reader.text());
  const title = reader.text();
  const ids = reader.text();
  const problems = isPosed(ids) ? [ids] : ids.split(',');
  const kind = kinds[Number(reader.number())];
  const work = { title, problems, seed: String(reader.number()) };
  if (!kind) throw new RangeError();
  if (kind === 'python' || kind === 'cpp')
    return { name, work, writtenIn: kind, code: await inflated(reader.rest) };

  const levels = `${reader.number()}-${reader.number()}`;
  const count = reader.number();
  const replies: bigint[] = [];
  while (replies.length < count) replies.push(reader.number());
  return {
    name,
    work: { ...work, count: String(count), levels },
    replies: replies.map((reply) => (reply ? String(reply - 1n) : '')),
  };
}

/** Returns undefined if the letters are damaged. */
export async function readReceipt(
  engine: JudgeEngine,
  letters: string,
): Promise<Submission | undefined> {
  const body = letters.slice(0, -checkLength);
  try {
    if (body + checkOf(engine, body) !== letters) return undefined;
    const submission = await readBody(new ByteReader(fromBase64(body)));
    return isPossible(engine, submission) ? submission : undefined;
  } catch {
    return undefined;
  }
}

/** The name comes first, so a receipt that is cut off may still have it. */
export function nameIn(letters: string): string | undefined {
  try {
    const name = new ByteReader(fromBase64(letters.slice(0, letters.length & ~3))).text();
    return /^[\p{L}\p{N} .,'’-]+$/u.test(name) ? name : undefined;
  } catch {
    return undefined;
  }
}
