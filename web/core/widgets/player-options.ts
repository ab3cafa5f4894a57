// What the player keeps behind “More”: either end, the speed, an exact turn and the magnifier's place.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeCause } from '../i18n/failure.js';
import type { Context, Markup } from './context.js';
import { onText } from './controls.js';
import { alert } from './notes.js';
import { type NumberBox, stepByArrows } from './number-box.js';
import { type Player, speeds, wholeRunSeconds } from './player.js';
import { playerButton } from './player-bar.js';
import type { Stage } from './stage.js';

function speedChoice(player: Player, { say }: Context): Markup {
  function choose(event: Event): void {
    const { value } = event.target as HTMLSelectElement;
    player.speed = value === 'whole' ? value : Number(value);
  }
  const option = (speed: Player['speed'], text: string): Markup =>
    html`<option value=${speed} ?selected=${speed === player.speed}>${text}</option>`;
  return html`<label class="number-box">${say.speed}<select aria-label=${say.speed} @change=${choose}>
    ${speeds.map((speed) => option(speed, speed < 1 ? '½×' : `${speed}×`))}
    ${option('whole', say.wholeRun(wholeRunSeconds))}
  </select></label>`;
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
      .style=${`--characters: ${Math.max(4, String(view.longest).length, view.hint.length)}`}
      placeholder=${view.hint}
      aria-invalid=${failure !== undefined}
      .value=${live(view.text)}
      @input=${onText(view.type)}
      @keydown=${view.step}
    />
  </label>`;
}

/** A link may hold a wrong turn too, so this is shown even where the boxes are not. */
export function positionError({ turnBox, placeBox, figure }: Stage, context: Context): Markup {
  const { words, say, language } = context;
  const [label, failure] = turnBox.failure
    ? [words.turn, turnBox.failure]
    : [say.magnifier, figure?.hasMagnifier && placeBox.failure];
  return failure ? alert(`${label}: ${describeCause(failure, language)}`) : nothing;
}

export function playerOptions(stage: Stage, context: Context): Markup {
  const { player, content, figure, turnBox, placeBox } = stage;
  if (!figure) return nothing;
  const { say, words, askNow } = context;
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
  return html`<div class="buttons player-options">
    ${playerButton('first', player, context)} ${playerButton('last', player, context)}
    ${speedChoice(player, context)} ${numberBox(turn, turnBox)}
    ${figure.hasMagnifier ? numberBox(place, placeBox) : nothing}
  </div>
  ${stage.more.isOpen ? positionError(stage, context) : nothing}`;
}
