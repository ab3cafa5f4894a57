import { html, nothing } from 'lit';
import type { Report } from '../../problems/problem.js';
import type { Markup } from './shared.js';

/** CanvasController paints the canvas. */
export function figure(report: Report | undefined): Markup {
  if (!report?.figure) return nothing;
  const { legend, caption } = report.figure;
  return html`<figure>
    <canvas role="img" aria-label=${[...legend.map(({ text }) => text), ...caption].join('. ')}></canvas>
    <figcaption>
      <ul class="legend">
        ${legend.map(({ colour, text }) => html`<li><i class=${colour}></i>${text}</li>`)}
      </ul>
      ${caption.map((line) => html`<p>${line}</p>`)}
      <p class="note">${report.explanation}</p>
    </figcaption>
  </figure>`;
}
