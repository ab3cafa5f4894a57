import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html } from 'lit';
import type { Markup } from '../../../../core/widgets/context.js';

/** A phone's camera cannot read a longer link off a screen. */
export const maxLinkLength = 1200;
/** In modules. The standard asks for four. */
const quietZone = 4;

function switchFullScreen({ currentTarget }: Event): void {
  const button = currentTarget as HTMLElement;
  // A frame may be refused the screen.
  const change = button.matches(':fullscreen')
    ? document.exitFullscreen()
    : button.requestFullscreen?.();
  change?.catch(() => {});
}

/** Dark on light in either theme, since not every camera reads the reverse. */
export function qrCode(link: string, label: string): Markup {
  const code = generate(link, { minCorrectionLevel: correction.L });
  const side = code.size + 2 * quietZone;
  return html`<figure class="qr">
    <button type="button" part="qr" aria-label=${label} @click=${switchFullScreen}>
      <svg viewBox="${-quietZone} ${-quietZone} ${side} ${side}" shape-rendering="crispEdges" aria-hidden="true">
        <rect x=${-quietZone} y=${-quietZone} width=${side} height=${side} fill="#fff"></rect>
        <path d=${toSvgPath(code)} fill="#000"></path>
      </svg>
    </button>
    <figcaption class="note">${label}</figcaption>
  </figure>`;
}
