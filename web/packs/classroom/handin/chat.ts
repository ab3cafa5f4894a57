// Finds the receipts in any text: a chat, a letter or a saved file.
import type { JudgeEngine } from '../../judge/engine.js';
import { type Reading, readingsOf } from './readings.js';
import {
  latestVersion,
  nameIn,
  readReceipt,
  receiptEnd,
  receiptStart,
  versionOf,
} from './receipt.js';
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
const shownAfter = 14;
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

/** No way of wrapping a receipt adds these, so another message has begun. */
const otherMessage = /[:,]|[^\P{L}A-Za-z]/u;

/** A damaged receipt, by the place where what is left of it begins. */
type Remains = Pick<Damaged, 'damage' | 'name' | 'letters' | 'isCut'> & { start: number };

/** What lies between a start and the next mark, if it is no whole receipt. `end` is that mark, if it ends one. */
function remainsOf(text: string, mark: RegExpExecArray, inside: string, end?: number): Remains[] {
  const { 1: version = '', index: start } = mark;
  const name = nameIn(piecesOf(inside.slice(0, lettersOfName)).join(''));
  const tail = end === undefined ? [] : tailBefore(text, end);
  // Otherwise one pupil's start and the next pupil's end would pass for a single receipt.
  const isOne = tail.length > 0 && !otherMessage.test(inside);
  if (!isOne && !isStart(inside, name)) return tail;
  const damage = version > latestVersion ? 'newer' : 'damaged';
  const head = { start, damage, name, letters: leadingLetters(inside), isCut: !isOne } as const;
  return isOne ? [head] : [head, ...tail];
}

/** The check is the last thing in a receipt, and a date has no letters before it. */
function tailBefore(text: string, end: number): Remains[] {
  const pieces = piecesOf(text.slice(Math.max(0, end - lettersOfName), end));
  if (!/[A-Za-z].*[\da-f]{8}$/.test(pieces.join('').slice(-shownBefore))) return [];
  const letters = pieces.at(-1) ?? '';
  return [{ start: text.lastIndexOf(letters, end), damage: 'damaged', letters }];
}

async function findIn(
  engine: JudgeEngine,
  { text, hasLines }: Reading,
): Promise<(Whole | Damaged)[]> {
  const marks = [...text.matchAll(ends)];
  const found: (Whole | Damaged)[] = [];
  let [line, counted, lastEnd] = [1, 0, 0];
  function report({ start, ...remains }: Remains): void {
    line += text.slice(counted, start).split('\n').length - 1;
    counted = start;
    const around = text.slice(Math.max(start - shownBefore, lastEnd), start + shownAfter);
    found.push({
      ...remains,
      line: hasLines ? line : undefined,
      around: around.replace(/\s+/g, ' ').trim(),
    });
  }

  for (const [i, mark] of marks.entries()) {
    const { 0: spelled, 1: version, index } = mark;
    const next = marks[i + 1];
    if (version) {
      const inside = text.slice(index + spelled.length, next?.index);
      const end = next?.[1] ? undefined : next?.index;
      const whole = end && (await readBetween(engine, inside));
      if (whole && versionOf(whole.submission) === version) found.push(whole);
      else remainsOf(text, mark, inside, end).forEach(report);
    } else if (!marks[i - 1]?.[1]) tailBefore(text, index).forEach(report);
    lastEnd = index + spelled.length;
  }
  return found;
}

/** In the order of the text. `hasLines` is false for a text that was taken out of its file. */
export async function findReceipts(
  engine: JudgeEngine,
  source: string,
  hasLines = true,
): Promise<(Whole | Damaged)[]> {
  const wholesIn = (found: (Whole | Damaged)[]): number =>
    found.filter((one) => 'submission' in one).length;
  let best: (Whole | Damaged)[] = [];
  for (const reading of await readingsOf(source, hasLines)) {
    const found = await findIn(engine, reading);
    if (best.length === 0 || wholesIn(found) > wholesIn(best)) best = found;
  }
  return best;
}

/** Whether it is only the start of one of these whole receipts, given by their letters. */
export function isQuotation({ isCut, letters = '' }: Damaged, wholes: string[]): boolean {
  return !!isCut && wholes.some((whole) => whole.startsWith(letters));
}
