import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { grouped } from '../i18n/language.js';
import type { Context, Markup } from './context.js';
import type { Player } from './player.js';
import { partOf, type Stage } from './stage.js';

/** A longer run is scrubbed in this many equal steps. */
const maxScrubSteps = 10_000n;

const icons = {
  first: 'M5 5h3v14H5zM19 5v14L9 12z',
  back: 'M16 4l2 2-6 6 6 6-2 2-8-8z',
  play: 'M8 5l12 7-12 7z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  forward: 'M8 4L6 6l6 6-6 6 2 2 8-8z',
  last: 'M16 5h3v14h-3zM5 5v14l10-7z',
};

const outwards = 'M4 9V4h5v2H6v3zM15 4h5v5h-2V6h-3zM20 15v5h-5v-2h3v-3zM9 20H4v-5h2v3h3z';
const inwards = 'M9 4v5H4V7h3V4zM20 9h-5V4h2v3h3zM15 20v-5h5v2h-3v3zM4 15h5v5H7v-3H4z';

const icon = (path: string): Markup =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

function fullScreenButton({ isFullScreen }: Stage, { say }: Context): Markup {
  if (!document.fullscreenEnabled) return nothing;
  function toggle(event: Event): void {
    const figure = (event.currentTarget as Element).closest('figure');
    void (figure?.matches(':fullscreen') ? document.exitFullscreen() : figure?.requestFullscreen());
  }
  return html`<button
    type="button"
    class="icon aside"
    aria-label=${say.fullScreen}
    title=${say.fullScreen}
    @click=${toggle}
  >${icon(isFullScreen ? inwards : outwards)}</button>`;
}

function actionsOf(player: Player): Record<keyof typeof icons, () => void> {
  return {
    first: () => player.goTo(0n),
    back: () => player.goTo(player.turn - 1n),
    play: () => player.toggle(),
    pause: () => player.toggle(),
    forward: () => player.stepForward(),
    last: () => player.goTo(player.lastTurn ?? player.turn),
  };
}

/** A presenter's clicker sends these. They are for the full screen, and for a slider, which would go backwards. */
const clicker: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

type Played = Pick<Stage, 'player'> & Partial<Pick<Stage, 'content' | 'isFullScreen'>>;

/** Keys reach this only from the picture and the player, and boxes and buttons keep their own. */
export function playByKey({ player, content, isFullScreen }: Played, event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const target = event.target as Element;
  const by = (isFullScreen || target.matches('[type=range]')) && clicker[event.key];
  const keys = { Home: 'first', ArrowLeft: 'back', ArrowRight: 'forward', End: 'last' } as const;
  const isSpace = event.key === ' ' && !target.matches('button');
  const name = isSpace ? 'play' : keys[event.key as keyof typeof keys];
  if (by && (by > 0 ? player.isAtEnd : player.turn === 0n)) content?.goOn?.(by);
  else if (by) actionsOf(player)[by > 0 ? 'forward' : 'back']();
  else if (name && !target.matches('select, [type=text]')) actionsOf(player)[name]();
  else return;
  event.preventDefault();
}

export function scrubber(player: Player, label: string): Markup {
  const { turn, lastTurn = 0n } = player;
  const steps = lastTurn < maxScrubSteps ? lastTurn : maxScrubSteps;
  const scrub = (event: Event): void =>
    player.goTo(partOf(lastTurn, (event.target as HTMLInputElement).valueAsNumber, Number(steps)));
  return html`<input
    type="range"
    max=${steps}
    aria-label=${label}
    aria-valuetext="${grouped(turn)} / ${grouped(lastTurn)}"
    ?disabled=${steps === 0n}
    .value=${live(String(steps && (turn * steps + lastTurn / 2n) / lastTurn))}
    @input=${scrub}
  />`;
}

export function playerButton(name: keyof typeof icons, player: Player, { say }: Context): Markup {
  const isOff = {
    first: player.turn === 0n,
    back: player.turn === 0n,
    play: player.lastTurn === 0n,
    pause: false,
    forward: player.isAtEnd,
    last: player.isAtEnd,
  };
  // Not `disabled`, which would drop the focus as soon as the end is reached.
  return html`<button
    type="button"
    class="icon ${name}"
    aria-label=${say.player[name]}
    title=${say.player[name]}
    aria-disabled=${isOff[name]}
    @click=${actionsOf(player)[name]}
  >${icon(icons[name])}</button>`;
}

export function playerBar(stage: Stage, context: Context): Markup {
  const { player, content } = stage;
  const isBare = content?.controls === 'bare';
  return html`<div class="player" part="player">
    ${isBare ? nothing : playerButton('back', player, context)}
    ${playerButton(player.isPlaying ? 'pause' : 'play', player, context)}
    ${isBare ? nothing : playerButton('forward', player, context)}
    ${scrubber(player, context.say.scrubber)} ${isBare ? nothing : fullScreenButton(stage, context)}
  </div>`;
}
