import type { Frame } from '../../core/engine/engine.js';
import { grouped, type Language } from '../../core/i18n/language.js';
import { inLaps } from '../../core/problem/ring/words.js';
import { words } from './words.js';

/** What Anya does on a turn from 1. */
export function moveOf(
  { count, path }: Frame,
  k: bigint,
  turn: bigint,
  language: Language,
): string {
  const say = words[language];
  if (turn === 1n) return say.firstTurn;
  return say.move(grouped(k) + inLaps(count, language), count.lapSize, path.at(-1)?.number ?? 1n);
}
