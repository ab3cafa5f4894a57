import type { ReactiveController, ReactiveElement } from 'lit';
import { tellHost } from '../host/events.js';
import type { Figure, Play, Viewpoint } from '../problem/play.js';
import type { Replay } from '../problem/problem.js';
import { solveForm } from '../problem/solve-form.js';
import { areSame, type Values } from '../problem/values.js';
import type { Ask } from '../queries/queries.js';
import { CanvasController } from './canvas-controller.js';
import type { Context } from './context.js';
import { type NumberBox, readNumberBox } from './number-box.js';
import { Player } from './player.js';
import { Toggle } from './toggle.js';

/** What is typed or linked; null for the default turn, and for a magnifier that follows the turn. */
export interface Position {
  turn: string | null;
  place: string | null;
}

export interface StageContent extends Position {
  play: Play | undefined;
  /** What is played. */
  values: Values;
  move?(to: Partial<Position>): void;
  /** What a click on an item does. On the full screen, it must not change the input unseen. */
  pick?: ((item: bigint) => void) | undefined;
  hides?: Viewpoint['hides'];
  /** The turn on which a reply is seen to be right or wrong. The play reaches at least so far. */
  guessed?: Replay;
  /** What a presenter's clicker does past the first or the last turn. */
  goOn?(by: 1 | -1): void;
  /** 'bare' is for playing and scrubbing alone. */
  controls?: 'none' | 'bare' | undefined;
}

export function replayed(
  replay: Replay,
  input: Values,
  ask: Ask,
  { problem, language }: Context,
): Pick<StageContent, 'values' | 'play' | 'hides' | 'guessed'> {
  const values = { ...input, ...replay.values };
  const play = solveForm(problem, values, ask, language).analysis?.play;
  return { values, play, hides: 'answer', guessed: replay };
}

const finestClick = 100_000;

/** The picture of a play at one turn, with its player and its magnifier. */
export class Stage implements ReactiveController {
  readonly player: Player;
  readonly canvas: CanvasController;
  /** Opens the player's options. */
  readonly more: Toggle;
  content: StageContent | undefined;
  figure: Figure | undefined;
  turnBox: NumberBox = {};
  placeBox: NumberBox = {};
  /** The turn that a click on a lap led to. */
  private lapTurn: bigint | undefined;
  private announced = '';

  constructor(private readonly host: ReactiveElement & { context: Context }) {
    this.more = new Toggle(host);
    this.canvas = new CanvasController(host, () => [this.figure?.scene, this.player.phase]);
    this.player = new Player(
      host,
      (turn) => this.content?.move?.({ turn: String(turn) }),
      () => this.canvas.paintIfSeen(),
    );
    host.addController(this);
  }

  hostUpdated(): void {
    const { host, figure, player } = this;
    // Keys must reach the figure, even when the button that had the focus is gone.
    if (this.isFullScreen && !host.querySelector(':fullscreen:focus-within')) this.focus();
    if (!figure || (figure.pending && figure.current === undefined && player.turn > 0n)) return;
    const detail = {
      problem: host.context.problem.id,
      turn: String(player.turn),
      current: String(figure.current ?? ''),
    };
    const news = JSON.stringify(detail);
    if (news === this.announced) return;
    this.announced = news;
    tellHost(host, 'circlework-turn', detail);
  }

  get isFullScreen(): boolean {
    return this.host.querySelector(':fullscreen') !== null;
  }

  screenChanged(): void {
    if (this.isFullScreen) this.focus(); // on the button, Space would leave again
    this.host.requestUpdate();
  }

  update(ask: Ask, content: StageContent): void {
    const { player } = this;
    const { play, hides, guessed } = content;
    const ring = play?.ring;
    // The last turn may be the answer itself.
    const isBlind = hides === 'answer';
    const last = (isBlind ? play?.horizon : play?.lastTurn) ?? ring?.n;
    player.lastTurn = guessed && guessed.turn > (last ?? 0n) ? guessed.turn : last;
    this.turnBox = readNumberBox(ask, 'turn', content.turn ?? '', 0n, player.lastTurn);
    this.placeBox = ring
      ? readNumberBox(ask, 'place', content.place ?? '', ring.first, ring.first + ring.n - 1n)
      : {};
    const turn = this.turnBox.value ?? (isBlind ? 0n : (play?.lastTurn ?? 0n));
    // An edit, a link or the Back button has changed what the player was playing.
    const isOvertaken = player.isPlaying && turn !== player.turn;
    if (isOvertaken || !areSame(content.values, this.content?.values ?? {})) player.pause();
    this.content = content;
    player.turn = turn;
    const isGuessed = turn === guessed?.turn && !guessed.isSilent;
    const isOnLap = turn === this.lapTurn;
    if (!isOnLap) this.lapTurn = undefined;
    this.figure = play?.figure({ turn, place: this.placeBox.value, hides, isGuessed, isOnLap });
    const awaited = this.figure?.pending?.state.is;
    player.isWaiting = awaited === 'running';
    if (player.isPlaying && (!this.figure || (awaited && !player.isWaiting))) player.pause();
  }

  typeTurn(turn: string): void {
    this.player.pause();
    this.content?.move?.({ turn });
  }

  magnify(place: string): void {
    this.content?.move?.({ place: place || null });
  }

  click(event: MouseEvent): void {
    const hit = this.canvas.hit(event);
    const ring = this.content?.play?.ring;
    if (!hit) return;
    if ('item' in hit) this.content?.pick?.(hit.item);
    else if ('turn' in hit) {
      this.lapTurn = hit.turn;
      this.player.goTo(hit.turn);
    } else if (ring)
      this.magnify(String(ring.first + partOf(ring.n, hit.share * finestClick, finestClick)));
  }

  private focus(): void {
    this.host.querySelector('canvas')?.focus();
  }
}

/** `whole` · `step` / `steps`, exact where a number would not be. */
export function partOf(whole: bigint, step: number, steps: number): bigint {
  return (whole * BigInt(Math.floor(step))) / BigInt(steps);
}
