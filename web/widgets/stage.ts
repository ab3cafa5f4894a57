import type { ReactiveElement } from 'lit';
import type { Figure, Play } from '../problems/problem.js';
import type { Ask } from '../tasks/tasks.js';
import { CanvasController } from './canvas-controller.js';
import { type NumberBox, readNumberBox } from './number-box.js';
import { Player } from './player.js';

export interface StageContent {
  play: Play | undefined;
  /** The turn as it was typed or linked; without one, the last. */
  turn: string | null;
  setTurn?(text: string): void;
  /** What a click on an item does. */
  pick?: ((item: bigint) => void) | undefined;
  /** A still picture that gives nothing away. */
  isPuzzle?: boolean;
}

const finestClick = 100_000;

/** The picture of a play at one turn, with its player and its magnifier. */
export class Stage {
  readonly player: Player;
  readonly canvas: CanvasController;
  content: StageContent | undefined;
  figure: Figure | undefined;
  placeText = '';
  turnBox: NumberBox = {};
  placeBox: NumberBox = {};

  constructor(
    host: ReactiveElement,
    private readonly changed: () => void,
  ) {
    this.canvas = new CanvasController(host, () => [this.figure?.scene, this.player.phase]);
    this.player = new Player({
      setTurn: (turn) => this.content?.setTurn?.(String(turn)),
      repaint: () => this.canvas.paintIfSeen(),
      changed,
    });
  }

  update(ask: Ask, content: StageContent | undefined): void {
    const { player } = this;
    const play = content?.play;
    const ring = play?.ring;
    this.content = content;
    player.lastTurn = play?.lastTurn ?? ring?.n;
    this.turnBox = readNumberBox(ask, 'turn', content?.turn ?? '', 0n, player.lastTurn);
    this.placeBox = ring
      ? readNumberBox(ask, 'place', this.placeText, ring.first, ring.first + ring.n - 1n)
      : {};
    player.turn = this.turnBox.value ?? play?.lastTurn ?? 0n;
    const place = this.placeBox.value;
    this.figure = play?.figure({ turn: player.turn, place, isPuzzle: content?.isPuzzle ?? false });
    const awaited = this.figure?.pending?.state.is;
    player.isWaiting = awaited === 'running';
    if (player.isPlaying && (!this.figure || (awaited && !player.isWaiting))) player.pause();
  }

  typeTurn(text: string): void {
    this.player.pause();
    this.content?.setTurn?.(text);
  }

  magnify(text: string): void {
    this.placeText = text;
    this.changed();
  }

  /** For another input or another problem. */
  rewind(): void {
    this.placeText = '';
    this.player.pause();
  }

  click(event: MouseEvent): void {
    const hit = this.canvas.hit(event);
    const ring = this.content?.play?.ring;
    if (!hit || !ring) return;
    if ('item' in hit) this.content?.pick?.(hit.item);
    else this.magnify(String(ring.first + partOf(ring.n, hit.share * finestClick, finestClick)));
  }
}

/** `whole` · `step` / `steps`, exact where a number would not be. */
export function partOf(whole: bigint, step: number, steps: number): bigint {
  return (whole * BigInt(Math.floor(step))) / BigInt(steps);
}
