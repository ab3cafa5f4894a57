import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { toSvg } from '../canvas/svg.js';
import { iconSize } from '../problems/legend.js';
import type { LegendEntry } from '../problems/problem.js';
import type { Task } from '../tasks/task.js';
import { note, spaced, taskStatus } from './notes.js';
import type { Context, Markup } from './panel.js';
import { playByKey, playerBar } from './player-bar.js';
import type { Stage } from './stage.js';

/** Under an answer that is known, a bare refusal would seem to be about that. */
function pictureStatus(task: Task, context: Context): Markup {
  const isStuck = task.state.is !== 'running';
  return html`${note(isStuck && context.say.forPicture)}${taskStatus(task, context)}`;
}

/** CanvasController paints the canvas. `reported` is a task whose status is shown elsewhere. */
export function figurePanel(stage: Stage, context: Context, reported?: Task): Markup {
  const { figure, content, player, canvas } = stage;
  if (!figure) return nothing;
  const { legend, sentence, facts, current, pending } = figure;
  const isPlayed = content?.controls !== 'none';

  // Entries come and go from turn to turn, and those that stay are not made again.
  const entry = ({ icon, text }: LegendEntry): unknown =>
    guard([JSON.stringify(icon)], () => html`<li>${toSvg(icon, iconSize)}${spaced(text)}</li>`);

  function point(event: MouseEvent): void {
    const hit = canvas.hit(event);
    const isLive = hit && ('share' in hit || content?.pick);
    (event.target as HTMLElement).style.cursor = isLive ? 'pointer' : '';
  }

  return html`<figure part="figure" class=${figure.hasMagnifier ? 'large' : nothing} @keydown=${(event: KeyboardEvent) => isPlayed && playByKey(player, event)}>
    <canvas
      role="img"
      tabindex=${isPlayed ? 0 : nothing}
      aria-label=${facts.join('. ') || sentence}
      @click=${(event: MouseEvent) => stage.click(event)}
      @mousemove=${point}
    ></canvas>
    <p class="sentence" aria-live=${player.isPlaying ? 'off' : 'polite'}>
      <span part=${current === undefined ? nothing : 'current'} data-value=${current ?? nothing}>${spaced(sentence)}</span>
    </p>
    ${isPlayed ? playerBar(stage, context) : nothing}
    ${pending && pending !== reported ? pictureStatus(pending, context) : nothing}
    <ul class="legend">
      ${repeat(legend, ({ text }) => text, entry)}
    </ul>
    ${note(figure.note)}
  </figure>`;
}
