import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { toSvg } from '../canvas/svg.js';
import { iconSize } from '../problem/legend.js';
import type { LegendEntry } from '../problem/play.js';
import type { Query } from '../queries/query.js';
import type { Context, Markup } from './context.js';
import { note, queryStatus, spaced } from './notes.js';
import { playByKey, playerBar } from './player-bar.js';
import { playerOptions, positionError } from './player-options.js';
import type { Stage } from './stage.js';

interface FigureView {
  /** A query whose status is shown elsewhere. */
  reported?: Query | undefined;
  /** What stands beside the picture on the full screen. */
  beside?: Markup | undefined;
  /** Whether the link to the player's options is here. */
  hasMore?: boolean;
}

/** A longer caption is set smaller. In characters. */
const longCaption = 105;

/** Keeps the picture's room while the input is wrong, or the boxes would jump as one types. */
export const vacantFigure = html`<div class="figure vacant">
  <div class="showing"></div><div class="legend"></div>
</div>`;

/** Under an answer that is known, a bare refusal would seem to be about that. */
function pictureStatus(query: Query, context: Context): Markup {
  const isStuck = query.state.is !== 'running';
  return html`<div class="picture-status">
    ${note(isStuck && context.say.forPicture)}${queryStatus(query, context)}
  </div>`;
}

/** Entries come and go from turn to turn, and those that stay are not made again. */
function legendEntry({ icon, text }: LegendEntry): unknown {
  return guard(
    [JSON.stringify(icon)],
    () => html`<li>${toSvg(icon, iconSize)}${spaced(text)}</li>`,
  );
}

/** CanvasController paints the canvas. */
export function figurePanel(stage: Stage, context: Context, view: FigureView = {}): Markup {
  const { figure, content, player, canvas, more } = stage;
  if (!figure) return nothing;
  const { legend, sentence, facts, current, pending } = figure;
  const isPlayed = content?.controls !== 'none';
  const beside = stage.isFullScreen && view.beside;

  function point(event: MouseEvent): void {
    const hit = canvas.hit(event);
    const isLive = hit && (!('item' in hit) || content?.pick);
    (event.target as HTMLElement).style.cursor = isLive ? 'pointer' : '';
  }

  const legendList = html`<ul part="legend" class="legend">
    ${repeat(legend, ({ text }) => text, legendEntry)}
    ${figure.note ? html`<li>${figure.note}</li>` : nothing}
  </ul>`;
  const options = html`<p>${more.button(context.say.more)}</p>${more.content(() => playerOptions(stage, context))}`;
  return html`<figure
    part="figure"
    class="figure ${figure.hasMagnifier ? 'large' : ''}"
    @fullscreenchange=${() => stage.screenChanged()}
  >
    <div
      class="showing ${beside ? 'with-words' : ''}"
      @keydown=${(event: KeyboardEvent) => isPlayed && playByKey(stage, event)}
    >
      ${beside ? html`<div class="beside stack">${beside}</div>` : nothing}
      <canvas
        role="img"
        tabindex=${isPlayed ? 0 : nothing}
        aria-label=${facts.join('. ') || sentence}
        @click=${(event: MouseEvent) => stage.click(event)}
        @mousemove=${point}
      ></canvas>
      <p
        part="caption"
        class="caption ${sentence.length > longCaption ? 'long' : ''}"
        aria-live=${player.isPlaying ? 'off' : 'polite'}
      >
        <span
          part=${current === undefined ? nothing : 'current'}
          data-value=${current ?? nothing}
        >${spaced(sentence)}</span>
      </p>
      ${stage.isFullScreen ? legendList : nothing}
      ${isPlayed ? playerBar(stage, context) : nothing}
      ${pending && pending !== view.reported ? pictureStatus(pending, context) : nothing}
    </div>
    ${more.isOpen ? nothing : positionError(stage, context)}
    ${stage.isFullScreen ? nothing : legendList}
    ${view.hasMore && isPlayed ? html`<div class="stack options">${options}</div>` : nothing}
  </figure>`;
}
