// A turn of counting out. Its item and its details may each take long, so each has its own query.
import type { Frame } from '../../engine/engine.js';
import type { Language } from '../../i18n/language.js';
import type { Ask } from '../../queries/queries.js';
import type { Query } from '../../queries/query.js';
import type { Figure, Viewpoint } from '../play.js';
import { type RingStory, ringFigure } from './figure.js';
import { ringWords } from './words.js';

export type Game = [n: bigint, k: bigint, firstGoesFirst: boolean];

export interface CountingPlay {
  game: Game;
  /** The item of a turn from 1 on. */
  itemOn(turn: bigint): Query<bigint>;
  tell(frame: Frame, viewpoint: Viewpoint): Omit<RingStory, 'n' | 'first' | 'k' | 'turn'>;
}

/** The turn without the work of telling what else is done. */
export function plainFrame(ask: Ask, game: Game, turn: bigint, item: bigint): Frame | undefined {
  return ask('countingFrame', ...game, turn, item, item, false).value;
}

/** For a game that is small enough to be answered at once. */
export function smallFigure(
  game: Game,
  turn: bigint,
  story: Pick<RingStory, 'look' | 'states'> & Partial<RingStory>,
  ask: Ask,
  language: Language,
): Figure | undefined {
  const [n, k, firstGoesFirst] = game;
  const item = turn > 0n ? (ask('countedOn', ...game, turn).value ?? 1n) : 1n;
  const frame = ask('countingFrame', ...game, turn, item, item, true).value;
  const given = { n, first: 1n, k, firstGoesFirst, turn, markings: [], sentence: '' };
  return frame && ringFigure({ ...given, ...story }, frame, ask, language);
}

export function countingFigure(
  { game, itemOn, tell }: CountingPlay,
  viewpoint: Viewpoint,
  ask: Ask,
  language: Language,
): Figure | undefined {
  const [n, k, firstGoesFirst] = game;
  const say = ringWords[language];
  const item = viewpoint.turn > 0n ? itemOn(viewpoint.turn) : undefined;
  const isKnown = !item || item.value !== undefined;
  const turn = isKnown ? viewpoint.turn : 0n;
  const current = item?.value ?? 1n;
  const askFrame = (detailed: boolean): Query<Frame> =>
    ask('countingFrame', ...game, turn, current, viewpoint.place ?? current, detailed);
  const details = isKnown ? askFrame(true) : undefined;
  const frame = details?.value ?? askFrame(false).value;
  if (!frame) return undefined;

  const { isForPencil } = viewpoint;
  const given = { n, first: 1n, k, firstGoesFirst, turn, isForPencil, isStill: isForPencil };
  const story = { ...tell(frame, { ...viewpoint, turn }), ...given };
  const figure = ringFigure(story, frame, ask, language);
  if (!isKnown) return { ...figure, sentence: say.notFound, facts: [], pending: item };
  if (details?.state.is === 'running') return { ...figure, pending: details };
  return { ...figure, note: frame.detailed ? undefined : say.unshaded };
}
