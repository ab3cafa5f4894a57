// Finds the receipts in any text: a chat, a letter or a saved file.
import type { Engine } from '../engine/engine.js';
import { readReceipt, receiptEnd, receiptStart, receiptVersion } from './receipt.js';
import type { Submission } from './submission.js';

export interface Damaged {
  /** `newer` if it names another version of the format. */
  damage: 'damaged' | 'newer';
  /** From 1. */
  line: number;
  /** The words before it, where a chat has the sender, and its own first letters. */
  around: string;
}

/** A line may break anywhere, and the next may start with the marks of a quotation. */
const broken = (word: string): string => [...word].join('[^A-Za-z\\d]*');
const ends = new RegExp(`${broken(receiptStart)}\\W*(\\d)|${broken(receiptEnd)}`, 'g');

/** Line ends and quotation marks as an exported chat spells them. */
const escapes = /<br ?\/?>|&(?:gt|lt|quot|nbsp|amp|#\d+);|\\[rn]/g;

/** A run of letters this long is part of a receipt, and no word of a sender's name or a date. */
const leastPiece = 20;
const shownBefore = 60;
const shownAfter = 14;

async function readBetween(engine: Engine, text: string): Promise<Submission | undefined> {
  const pieces = text.match(/[A-Za-z\d+/]+/g) ?? [];
  // A messenger cuts a long message in two, and puts the sender and the time between the halves.
  const isOwn = ({ length }: string, i: number): boolean =>
    length >= leastPiece || i === 0 || i === pieces.length - 1;
  return (
    (await readReceipt(engine, pieces.join(''))) ??
    readReceipt(engine, pieces.filter(isOwn).join(''))
  );
}

/** In the order of the text. */
export async function findReceipts(
  engine: Engine,
  chat: string,
): Promise<(Submission | Damaged)[]> {
  const text = chat.replace(escapes, ' ');
  const marks = [...text.matchAll(ends)];
  const found: (Submission | Damaged)[] = [];
  let [line, counted] = [1, 0];
  for (const [i, { 0: mark, 1: version, index }] of marks.entries()) {
    const [before, next] = [marks[i - 1], marks[i + 1]];
    if (!version && before?.[1]) continue;
    const isWhole = version === receiptVersion && next && !next[1];
    const submission =
      isWhole && (await readBetween(engine, text.slice(index + mark.length, next.index)));
    line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    const from = Math.max(index - shownBefore, before ? before.index + before[0].length : 0);
    const around = text
      .slice(from, index + shownAfter)
      .replace(/\s+/g, ' ')
      .trim();
    const damage = version && version > receiptVersion ? 'newer' : 'damaged';
    found.push(submission || { damage, line, around });
  }
  return found;
}
