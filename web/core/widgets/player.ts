import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Turns a second. */
export const speeds = [0.5, 1, 2, 5, 25] as const;
/** The speed that plays any run, however long, in this many seconds. */
export const wholeRunSeconds = 20;
/** Above this a count cannot be followed, and animating it would only flicker. */
const maxAnimatedSpeed = 5;
/** A run that plays by itself takes at most this long, and only the end of a longer one is shown. */
const shown = { seconds: 6, maxTurns: 100n, lastTurns: 3n };

const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion)').matches;

/** Moves the turn in time. It asks for animation frames only while something moves. */
export class Player implements ReactiveController {
  turn = 0n;
  lastTurn: bigint | undefined;
  /** Time stands still while the picture of this turn is being worked out. */
  isWaiting = false;
  isPlaying = false;
  speed: number | 'whole' = 1;

  /** The turns' worth of time since this turn began. */
  private clock = 1;
  /** Turns a second for this run alone, in place of the speed. */
  private ownRate: number | undefined;
  /** Where this run stops, if not at the end. */
  private goal: bigint | undefined;
  private request: number | undefined;

  /** `repaint` is called when only the phase has changed. */
  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly setTurn: (turn: bigint) => void,
    private readonly repaint: () => void,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.pause();
  }

  get phase(): number {
    const isStill = this.rate > maxAnimatedSpeed || prefersStill();
    return isStill ? 1 : Math.min(this.clock, 1);
  }

  get isAtEnd(): boolean {
    return this.lastTurn !== undefined && this.turn >= this.lastTurn;
  }

  pause(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = this.ownRate = this.goal = undefined;
    this.isPlaying = false;
    this.clock = 1;
    this.host.requestUpdate();
  }

  goTo(turn: bigint): void {
    this.pause();
    if (turn >= 0n && turn <= (this.lastTurn ?? turn)) this.moveTo(turn);
  }

  stepForward(): void {
    if (this.isAtEnd) return;
    this.goTo(this.turn + 1n);
    this.animate();
  }

  /** Plays the count of the turn that is shown. */
  animate(): void {
    this.pause();
    this.run(0);
  }

  /** From the start again, if it has ended. */
  toggle(): void {
    const wasPlaying = this.isPlaying;
    this.goTo(this.isAtEnd && !wasPlaying ? 0n : this.turn);
    this.isPlaying = !wasPlaying && !this.isAtEnd;
    if (this.isPlaying) this.run(1);
  }

  /** Plays from the start to this turn, briskly enough to be watched. */
  playThrough(turn = this.lastTurn ?? 0n): void {
    const from = turn > shown.maxTurns ? turn - shown.lastTurns : 0n;
    this.goTo(prefersStill() ? turn : from);
    if (this.turn === turn) return;
    this.goal = turn;
    this.ownRate = Math.max(1, Number(turn - from) / shown.seconds);
    this.isPlaying = true;
    this.run(1);
  }

  private get rate(): number {
    if (this.ownRate) return this.ownRate;
    if (this.speed !== 'whole') return this.speed;
    return Math.max(1, Number(this.lastTurn ?? 0n) / wholeRunSeconds);
  }

  private moveTo(turn: bigint): void {
    this.turn = turn;
    this.setTurn(turn);
  }

  private run(clock: number): void {
    this.clock = clock;
    let before: number | undefined;
    const tick = (now: number): void => {
      // A hidden tab gets no frames, and should not make up for them when it returns.
      const seconds = Math.min(0.1, (now - (before ?? now)) / 1000);
      before = now;
      this.request = requestAnimationFrame(tick);
      if (!this.isWaiting) this.advance(seconds * this.rate);
    };
    this.request = requestAnimationFrame(tick);
  }

  private advance(turns: number): void {
    const end = this.goal ?? this.lastTurn;
    this.clock += turns;
    if (this.clock < 1) {
      this.repaint();
    } else if (!this.isPlaying || this.isAtEnd || this.turn === end) {
      this.pause();
    } else {
      const next = this.turn + BigInt(Math.floor(this.clock));
      this.clock %= 1;
      this.moveTo(end === undefined || next < end ? next : end);
    }
  }
}
