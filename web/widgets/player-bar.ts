import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { grouped } from '../i18n/language.js';
import { onText } from './controls.js';
import { alert, sentence } from './notes.js';
import { type NumberBox, stepByArrows } from './number-box.js';
import type { Context, Markup } from './panel.js';
import { type Player, speeds, wholeRunSeconds } from './player.js';
import { partOf, type Stage } from './stage.js';

/** A longer run is scrubbed in this many equal steps. */
const maxScrubSteps = 10_000n;

const icons = {
  first: 'M5 5h3v14H5zM19 5v14L9 12z',
  back: 'M16 4l2 2-6 6 6 6-2 2-8-8z',
  play: 'M7 4l13 8-13 8z',
  pause: 'M6 5h4v14H6zM14 5h4v14h-4z',
  forward: 'M8 4L6 6l6 6-6 6 2 2 8-8z',
  last: 'M16 5h3v14h-3zM5 5v14l10-7z',
};

const corners = 'M4 9V4h5v2H6v3zM15 4h5v5h-2V6h-3zM20 15v5h-5v-2h3v-3zM9 20H4v-5h2v3h3z';

const icon = (path: string): Markup =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A lesson's words, or a question and its guess, go full screen with the picture. */
function fullScreenButton({ say }: Context): Markup {
  if (!document.fullscreenEnabled) return nothing;
  function toggle(event: Event): void {
    const button = event.currentTarget as Element;
    const shown = button.closest('.learn, .asking') ?? button.closest('figure');
    void (shown?.matches(':fullscreen') ? document.exitFullscreen() : shown?.requestFullscreen());
  }
  return html`<button type="button" class="aside" aria-label=${say.fullScreen} title=${say.fullScreen} @click=${toggle}>${icon(corners)}</button>`;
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

/** Keys reach this only from the picture and the player, and boxes and buttons keep their own. */
export function playByKey(player: Player, event: KeyboardEvent): void {
  const target = event.target as Element;
  const keys = { Home: 'first', ArrowLeft: 'back', ArrowRight: 'forward', End: 'last' } as const;
  const isSpace = event.key === ' ' && !target.matches('button');
  const name = isSpace ? 'play' : keys[event.key as keyof typeof keys];
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (!name || isModified || target.matches('select, [type=text]')) return;
  event.preventDefault();
  actionsOf(player)[name]();
}

function scrubber(player: Player, { say }: Context): Markup {
  const { turn, lastTurn = 0n } = player;
  const steps = lastTurn < maxScrubSteps ? lastTurn : maxScrubSteps;
  const scrub = (event: Event): void =>
    player.goTo(partOf(lastTurn, (event.target as HTMLInputElement).valueAsNumber, Number(steps)));
  return html`<input
    type="range"
    max=${steps}
    aria-label=${say.scrubber}
    aria-valuetext="${grouped(turn)} / ${grouped(lastTurn)}"
    ?disabled=${steps === 0n}
    .value=${live(String(steps && (turn * steps + lastTurn / 2n) / lastTurn))}
    @input=${scrub}
  />`;
}

function speedChoice(player: Player, { say }: Context): Markup {
  function choose(event: Event): void {
    const { value } = event.target as HTMLSelectElement;
    player.speed = value === 'whole' ? value : Number(value);
  }
  const option = (speed: Player['speed'], text: string): Markup =>
    html`<option value=${speed} ?selected=${speed === player.speed}>${text}</option>`;
  return html`<select aria-label=${say.speed} title=${say.speed} @change=${choose}>
    ${speeds.map((speed) => option(speed, speed < 1 ? '½×' : `${speed}×`))}
    ${option('whole', say.wholeRun(wholeRunSeconds))}
  </select>`;
}

interface BoxView {
  name: string;
  label: string;
  text: string;
  hint: string;
  /** The longest value that it should show whole. */
  longest: bigint;
  type(text: string): void;
  step(event: KeyboardEvent): void;
}

function numberBox(view: BoxView, { failure }: NumberBox): Markup {
  return html`<label class="number-box">
    ${view.label}
    <input
      type="text"
      name=${view.name}
      autocomplete="off"
      size=${Math.max(4, String(view.longest).length, view.hint.length)}
      placeholder=${view.hint}
      aria-invalid=${failure !== undefined}
      .value=${live(view.text)}
      @input=${onText(view.type)}
      @keydown=${view.step}
    />
  </label>`;
}

export function playerBar(stage: Stage, context: Context): Markup {
  const { player, content, turnBox, placeBox } = stage;
  const { say, words, language, askNow } = context;
  const actions = actionsOf(player);
  const isIdle = {
    first: player.turn === 0n,
    forward: player.isAtEnd,
    play: player.lastTurn === 0n,
  };
  // Not `disabled`, which would drop the focus as soon as the end is reached.
  const button = (name: keyof typeof icons, isOff: boolean): Markup => html`<button
    type="button"
    class=${name}
    aria-label=${say.player[name]}
    title=${say.player[name]}
    aria-disabled=${isOff}
    @click=${actions[name]}
  >${icon(icons[name])}</button>`;
  const playButton = button(player.isPlaying ? 'pause' : 'play', isIdle.play);
  if (content?.controls === 'few') {
    return html`<div class="player" part="player"><div class="transport">
      ${isIdle.play ? nothing : [playButton, scrubber(player, context)]} ${fullScreenButton(context)}
    </div></div>`;
  }
  const ring = content?.play?.ring;
  const longest = ring?.n ?? player.lastTurn ?? 0n;
  const turn = {
    name: 'turn',
    label: words.turn,
    text: content?.turn ?? String(player.turn),
    hint: '',
    longest,
    type: (text: string) => stage.typeTurn(text),
    step: stepByArrows(askNow, 0n, player.lastTurn),
  };
  const place = {
    name: 'place',
    label: say.magnifier,
    text: content?.place ?? '',
    hint: say.followsCurrent,
    longest,
    type: (text: string) => stage.magnify(text),
    step: stepByArrows(askNow, ring?.first, ring && ring.first + ring.n - 1n),
  };
  const hasMagnifier = stage.figure?.hasMagnifier;
  const failure = turnBox.failure ?? (hasMagnifier ? placeBox.failure : undefined);
  return html`<div class="player" part="player">
    <div class="transport">
      ${button('first', isIdle.first)} ${button('back', isIdle.first)}
      ${playButton}
      ${button('forward', isIdle.forward)} ${button('last', isIdle.forward)}
      ${scrubber(player, context)} ${fullScreenButton(context)}
    </div>
    <div class="buttons">
      ${speedChoice(player, context)} ${numberBox(turn, turnBox)}
      ${hasMagnifier ? numberBox(place, placeBox) : nothing}
    </div>
    ${failure ? alert(sentence(failure, language)) : nothing}
  </div>`;
}
