// A turn of counting out. Its item and its details may each take long, so each has its own query.
import type { FollowedLap, Frame } from '../../engine/engine.js';
import type { Language } from '../../i18n/language.js';
import type { Ask } from '../../queries/queries.js';
import type { Query } from '../../queries/query.js';
import type { Figure, Viewpoint } from '../play.js';
import type { Download } from '../problem.js';
import { type Game, type RingStory, ringFigure } from './figure.js';
import { type Decider, lapsFigure } from './laps.js';
import { ringWords } from './words.js';

/** About 80 MB of text. */
const maxDownloadItems = 10n ** 7n;

/** Items 1 to n, of which every k-th goes. */
export function everyKth(n: bigint, k: bigint, firstGoesFirst = false): Game {
  return [n, 1n, 1n, String(k), firstGoesFirst];
}

export function orderDownload(
  [n, first, start, steps]: Game,
  fileName: string,
  ask: Ask,
  language: Language,
): Download {
  const say = ringWords[language];
  return n <= maxDownloadItems
    ? { label: say.download, fileName, make: () => ask('orderFile', n, first, start, steps) }
    : { label: say.noDownload, fileName };
}

export interface CountingPlay {
  game: Game;
  /** The item of a turn from 1 on. */
  itemOn(turn: bigint): Query<bigint>;
  /** Missing while the answer is unknown. */
  decider?: Decider | undefined;
  tell(frame: Frame, viewpoint: Viewpoint): Omit<RingStory, 'n' | 'first' | 'turn'>;
}

/** For a game that is small enough to be answered at once. */
export function smallFigure(
  game: Game,
  turn: bigint,
  story: Pick<RingStory, 'look' | 'states'> & Partial<RingStory>,
  ask: Ask,
  language: Language,
): Figure | undefined {
  const [n, first] = game;
  const item = turn > 0n ? (ask('countedOn', ...game, turn).value ?? 1n) : 1n;
  const frame = ask('countingFrame', ...game, turn, item, item, true).value;
  const given = { n, first, game, turn, markings: [], sentence: '' };
  return frame && ringFigure({ ...given, ...story }, frame, ask, language);
}

/** Where the ring has no spokes to explain how the game ends. It is left out if it would take too long. */
function askForLaps(
  { game, itemOn, decider }: CountingPlay,
  { turn, place, hides, isOnLap }: Viewpoint,
  ask: Ask,
): Query<FollowedLap[]> | undefined {
  if (!decider || hides || place !== undefined || (turn !== decider.turn && !isOnLap))
    return undefined;
  if (ask('countingDepartures', ...game).value?.length) return undefined;
  const item = itemOn(decider.turn).value;
  return item === undefined ? undefined : ask('followedLaps', ...game, item, decider.turn);
}

export function countingFigure(
  play: CountingPlay,
  viewpoint: Viewpoint,
  ask: Ask,
  language: Language,
): Figure | undefined {
  const { game, itemOn, tell, decider } = play;
  const [n, first, start] = game;
  const say = ringWords[language];
  const followed = askForLaps(play, viewpoint, ask);
  const laps = decider && lapsFigure(followed?.value ?? [], decider, viewpoint, language);
  const coming = followed?.state.is === 'running' ? followed : undefined;
  const item = viewpoint.turn > 0n ? itemOn(viewpoint.turn) : undefined;
  const isKnown = !item || item.value !== undefined;
  const turn = isKnown ? viewpoint.turn : 0n;
  const current = item?.value ?? start;
  const askFrame = (detailed: boolean): Query<Frame> =>
    ask('countingFrame', ...game, turn, current, viewpoint.place ?? current, detailed);
  const details = isKnown && !laps && !coming ? askFrame(true) : undefined;
  const frame = details?.value ?? askFrame(false).value;
  if (!frame) return undefined;

  const { isForPencil, place } = viewpoint;
  const given = { n, first, game, turn, place, isForPencil, isStill: isForPencil };
  const story = { ...tell(frame, { ...viewpoint, turn }), ...given };
  const figure = { ...ringFigure(story, frame, ask, language), ...laps };
  if (!isKnown) return { ...figure, sentence: say.notFound, facts: [], pending: item };
  if (laps || coming) return { ...figure, pending: coming };
  if (details?.state.is === 'running') return { ...figure, pending: details };
  return { ...figure, note: frame.detailed ? undefined : say.unshaded };
}
