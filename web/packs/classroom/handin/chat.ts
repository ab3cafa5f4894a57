// Finds the receipts in any text: a chat, a letter or a saved file.
import type { JudgeEngine } from '../../judge/engine.js';
import { type Reading, readingsOf } from './readings.js';
import { nameIn, readReceipt, receiptEnd, receiptStart, receiptVersion } from './receipt.js';
import type { Submission } from './submission.js';

export interface Damaged {
  /** `newer` if it names another version of the format. */
  damage: 'damaged' | 'newer';
  /** From 1. Missing where the text was taken out of another format. */
  line?: number | undefined;
  /** The words before it, where a chat has the sender, and its own first letters. */
  around: string;
  /** If it can still be read. */
  name?: string | undefined;
  /** All that there is of it after the version. */
  letters?: string | undefined;
  /** Whether it has a start and no end, as a quotation in a reply has. */
  isCut?: boolean | undefined;
}

export interface Whole {
  submission: Submission;
  letters: string;
}

/** A line may break anywhere, and the next may start with the marks of a quotation. */
const broken = (word: string): string => [...word].join('[^A-Za-z\\d]*');
const ends = new RegExp(`${broken(receiptStart)}\\W*(\\d)|${broken(receiptEnd)}`, 'g');

/** A run of letters this long is part of a receipt, and no word of a sender's name or a date. */
const leastPiece = 20;
const shownBefore = 60;
const shownAfter = 8;
const lettersOfName = 400;

const piecesOf = (text: string): string[] => text.match(/[A-Za-z\d+/]+/g) ?? [];

async function readBetween(engine: JudgeEngine, text: string): Promise<Whole | undefined> {
  const pieces = piecesOf(text);
  // A messenger cuts a long message in two, and puts the sender and the time between the halves.
  const isOwn = ({ length }: string, i: number): boolean =>
    length >= leastPiece || i === 0 || i === pieces.length - 1;
  for (const letters of new Set([pieces.join(''), pieces.filter(isOwn).join('')])) {
    const submission = await readReceipt(engine, letters);
    if (submission) return { submission, letters };
  }
  return undefined;
}

/** The letters that the text begins with, over line breaks, up to the first ordinary word. */
function leadingLetters(text: string): string {
  const pieces = piecesOf(text);
  const end = pieces.findIndex(({ length }, i) => i > 0 && length < leastPiece);
  return pieces.slice(0, end < 0 ? undefined : end).join('');
}

/** People also write these marks in sentences, such as “send your CWORK 12.01”. */
function isStart(after: string, name: string | undefined): boolean {
  // The first letter holds the length of a name, so it is early in the alphabet.
  return !!name || /^(\p{Pd}[A-P][A-Za-z\d+/]{3}|\W{0,9}[A-Za-z\d+/]{20})/u.test(after);
}

/** The check is the last thing in a receipt. A date has no letters. */
function isEnd(before: string): boolean {
  const letters = piecesOf(before).join('');
  return /[\da-f]{8}$/.test(letters) && /[A-Za-z].{8}/.test(letters);
}

async function findIn(
  engine: JudgeEngine,
  { text, hasLines }: Reading,
): Promise<(Whole | Damaged)[]> {
  const marks = [...text.matchAll(ends)];
  const found: (Whole | Damaged)[] = [];
  let [line, counted] = [1, 0];
  for (const [i, { 0: mark, 1: version, index }] of marks.entries()) {
    const [before, next] = [marks[i - 1], marks[i + 1]];
    if (!version && before?.[1]) continue;
    const end = version ? next && !next[1] && next.index : index;
    const inside = version ? text.slice(index + mark.length, next?.index) : '';
    const whole = version === receiptVersion && end && (await readBetween(engine, inside));
    if (whole) {
      found.push(whole);
      continue;
    }
    const name = nameIn(piecesOf(inside.slice(0, lettersOfName)).join(''));
    const hasEnd = !!end && isEnd(text.slice(Math.max(0, end - shownBefore), end));
    if (!hasEnd && !isStart(inside, name)) continue;
    line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    const from = Math.max(index - shownBefore, before ? before.index + before[0].length : 0);
    const around = text.slice(from, index + mark.length + Math.min(inside.length, shownAfter));
    found.push({
      damage: version && version > receiptVersion ? 'newer' : 'damaged',
      line: hasLines ? line : undefined,
      around: around.replace(/\s+/g, ' ').trim(),
      name,
      letters: leadingLetters(inside),
      isCut: !hasEnd,
    });
  }
  return found;
}

/** In the order of the text. */
export async function findReceipts(
  engine: JudgeEngine,
  source: string,
): Promise<(Whole | Damaged)[]> {
  const wholesIn = (found: (Whole | Damaged)[]): number =>
    found.filter((one) => 'submission' in one).length;
  let best: (Whole | Damaged)[] = [];
  for (const reading of await readingsOf(source)) {
    const found = await findIn(engine, reading);
    if (best.length === 0 || wholesIn(found) > wholesIn(best)) best = found;
  }
  return best;
}

/** Whether it is only the start of one of these whole receipts, given by their letters. */
export function isQuotation({ isCut, letters = '' }: Damaged, wholes: string[]): boolean {
  return !!isCut && wholes.some((whole) => whole.startsWith(letters));
}
