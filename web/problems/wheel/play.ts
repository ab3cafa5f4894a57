import type { Frame, WheelFacts } from '../../core/engine/engine.js';
import { grouped, type Language } from '../../core/i18n/language.js';
import type { Figure, Play, Viewpoint } from '../../core/problem/play.js';
import { type Marking, type RingStory, ringFigure } from '../../core/problem/ring/figure.js';
import { inLaps } from '../../core/problem/ring/words.js';
import type { Ask } from '../../core/queries/queries.js';
import { look } from './look.js';
import { words } from './words.js';

export interface Wheel extends WheelFacts {
  n: bigint;
  k: bigint;
  s: bigint;
  /** A first bolt to try in place of the right one. */
  tried?: bigint | undefined;
}

function sentenceOf(
  wheel: Wheel,
  frame: Frame,
  { turn, hides, isGuessed }: Viewpoint,
  language: Language,
): string {
  const { n, k, s, reached, tried = wheel.afterLock } = wheel;
  const say = words[language];
  const bolt = frame.path.at(-1)?.number;
  if (bolt === undefined) return say.beforeFirst;
  const split = inLaps(frame.count, language);
  const parts = [turn === 1n ? say.firstTurn(grouped(bolt)) : say.move(k, split, grouped(bolt))];
  if (hides === 'answer' && !isGuessed) return parts.join(' ');
  // A guess that meets the lock bolt is wrong for that, and need not show that every guess is.
  if (turn === reached && reached < n && !(hides === 'answer' && bolt === s))
    parts.push(say.repeats(grouped(tried), n - reached));
  else if (bolt === s) parts.push(turn === n ? say.lockLast : say.lockEarly(n - turn));
  else if (turn === n) parts.push(say.lockNotLast);
  return parts.join(' ');
}

/** `changes` are a lesson's, which shows one thing at a time. */
export function wheelFigure(
  wheel: Wheel,
  viewpoint: Viewpoint,
  ask: Ask,
  language: Language,
  changes: Partial<RingStory> = {},
): Figure | undefined {
  const { n, k, s, reached, tried } = wheel;
  const say = words[language];
  const start = tried ?? wheel.afterLock;
  const turn = reached - viewpoint.turn > 0n ? viewpoint.turn : reached;
  // A hidden play goes on round a short cycle, since stopping would tell that there is no solution.
  const from = ask('wheelBoltAt', n, k, start, viewpoint.turn - turn).value ?? start;
  const current = turn > 0n ? ask('wheelBoltAt', n, k, from, turn - 1n).value : s;
  const frame = ask('wheelFrame', n, k, from, turn, viewpoint.place ?? current ?? s).value;
  if (!frame) return undefined;
  const first = (tried === undefined && reached === n ? say.first : say.tried)(grouped(start));
  const markings: Marking[] = [
    { icon: 'lock', colour: 'alert', text: say.lock(grouped(s)), items: [s] },
  ];
  if (turn > 0n) markings.push({ icon: 'flag', colour: 'good', text: first, items: [start] });
  const sentence = sentenceOf(wheel, frame, viewpoint, language);
  const isTold = viewpoint.hides !== 'answer' || (viewpoint.isGuessed && current !== s);
  const closed = isTold && turn === reached && reached < n && frame.path.length >= reached;
  const story = { look, n, first: 0n, turn, states: say.states, markings, sentence, closed };
  const { isForPencil, hides, place } = viewpoint;
  const view = { place, isForPencil, isStill: isForPencil, isLast: turn === reached && !hides };
  return ringFigure({ ...story, ...view, ...changes }, frame, ask, language);
}

export function wheelPlay(wheel: Wheel, ask: Ask, language: Language): Play {
  // Any play from the right bolt would show it at once, so a hidden answer is played from bolt 0.
  const blind = { ...wheel, tried: wheel.tried ?? 0n };
  return {
    lastTurn: wheel.reached,
    horizon: wheel.n,
    ring: { first: 0n, n: wheel.n },
    pick: (bolt) => ({ s: String(bolt) }),
    figure: (viewpoint) =>
      wheelFigure(viewpoint.hides === 'answer' ? blind : wheel, viewpoint, ask, language),
  };
}
