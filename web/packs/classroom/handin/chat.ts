// Finds the receipts in any text: a chat, a letter or a saved file.
import type { JudgeEngine } from '../../judge/engine.js';
import { nameIn, readReceipt, receiptEnd, receiptStart, receiptVersion } from './receipt.js';
import type { Submission } from './submission.js';

export interface Damaged {
  /** `newer` if it names another version of the format. */
  damage: 'damaged' | 'newer';
  /** From 1. */
  line: number;
  /** The words before it, where a chat has the sender, and its own first letters. */
  around: string;
  /** If it can still be read. */
  name?: string | undefined;
}

/** A line may break anywhere, and the next may start with the marks of a quotation. */
const broken = (word: string): string => [...word].join('[^A-Za-z\\d]*');
const ends = new RegExp(`${broken(receiptStart)}\\W*(\\d)|${broken(receiptEnd)}`, 'g');

/** Line ends and quotation marks as an exported chat spells them. */
const escapes = /<br ?\/?>|&(?:gt|lt|quot|nbsp|amp|#\d+);|\\[rn]/g;

/** A run of letters this long is part of a receipt, and no word of a sender's name or a date. */
const leastPiece = 20;
const shownBefore = 60;
const shownAfter = 8;
const lettersOfName = 400;

const piecesOf = (text: string): string[] => text.match(/[A-Za-z\d+/]+/g) ?? [];

async function readBetween(engine: JudgeEngine, text: string): Promise<Submission | undefined> {
  const pieces = piecesOf(text);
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
  engine: JudgeEngine,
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
    const inside = version ? text.slice(index + mark.length, next?.index) : '';
    const submission = isWhole && (await readBetween(engine, inside));
    line += text.slice(counted, index).split('\n').length - 1;
    counted = index;
    const from = Math.max(index - shownBefore, before ? before.index + before[0].length : 0);
    const around = text
      .slice(from, index + mark.length + Math.min(inside.length, shownAfter))
      .replace(/\s+/g, ' ')
      .trim();
    const damage = version && version > receiptVersion ? 'newer' : 'damaged';
    const name = nameIn(piecesOf(inside.slice(0, lettersOfName)).join(''));
    found.push(submission || { damage, line, around, name });
  }
  return found;
}
