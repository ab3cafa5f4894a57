import type { Failure } from '../../core/i18n/failure.js';
import type { Position } from '../../core/widgets/stage.js';

/** A pupil's way through one set of exercises. */
export interface Session extends Position {
  /** '1' for each exercise whose first reply was right, and '0' for each other that has been tried. */
  marks: string;
  /** How often the set has been started again, each time with other numbers. */
  round: number;
  /** The exercise on screen, to which all that follows belongs. */
  index: number;
  replies: readonly bigint[];
  hasEnded: boolean;
  typed: string;
  /** Why what was typed could not be read. */
  failure: Failure | undefined;
  /** Whether the picture plays the pupil's reply. */
  showsReply: boolean;
  /** What “Start again” has cleared. It can be brought back until the next reply. */
  cleared?: Session | undefined;
}

export const maxReplies = 2;
/** No number is longer, and a gradebook keeps only 4096 characters. */
const maxKeptCharacters = 100;

export const freshLook = { failure: undefined, showsReply: false, turn: null, place: null };
export const freshExercise = { ...freshLook, replies: [], hasEnded: false, typed: '' };
export const freshSession: Session = { ...freshExercise, marks: '', index: 0, round: 0 };

export function scoreOf({ marks }: Session): number {
  return marks.replaceAll('0', '').length;
}

/** What outlives the page, as `marks=101&replies=4+5&ended=0&typed=5`. Stored texts must always open. */
export function spelled({ marks, replies, hasEnded, typed, round }: Session): string {
  return new URLSearchParams({
    marks,
    replies: replies.join(' '),
    ended: hasEnded ? '1' : '0',
    typed: typed.slice(0, maxKeptCharacters),
    ...(round > 0 && { round: String(round) }),
  }).toString();
}

/** A text that does not fit a set of `count` exercises starts it afresh. */
export function restored(text: string, count: number): Session {
  const kept = new URLSearchParams(text);
  const marks = kept.get('marks') ?? '';
  const replies = kept.get('replies')?.match(/\d+/g)?.map(BigInt) ?? [];
  const hasEnded = kept.get('ended') === '1';
  const index = marks.length - (hasEnded || replies.length > 0 ? 1 : 0);
  if (/[^01]/.test(marks) || index < 0 || index >= count) return freshSession;
  const round = Number(kept.get('round')) || 0;
  return { ...freshLook, marks, index, round, replies, hasEnded, typed: kept.get('typed') ?? '' };
}

/** Whether one stored text has got further through its set than the other. */
export function isFurther(text: string, other: string): boolean {
  const [own = [], others = []] = [text, other].map((one) => {
    const { round, index, hasEnded, replies } = restored(one, Infinity);
    return [round, index, Number(hasEnded), replies.length];
  });
  return (own.map((number, i) => number - (others[i] ?? 0)).find(Boolean) ?? 0) > 0;
}
