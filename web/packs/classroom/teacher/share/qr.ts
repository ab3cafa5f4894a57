import { type Bitmap2D, correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { html } from 'lit';
import type { Markup } from '../../../../core/widgets/context.js';

/** A phone's camera cannot read a finer code off a screen. It holds 1273 letters, or 1853 of “%D0%AF”. */
const maxVersion = 25;
const maxLinkLength = 1853;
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

function codeOf(link: string): Bitmap2D | undefined {
  if (link.length > maxLinkLength) return undefined;
  try {
    return generate(link, { minCorrectionLevel: correction.L, maxVersion });
  } catch {
    return undefined;
  }
}

/** Dark on light in either theme, since not every camera reads the reverse. Undefined if the link does not fit. */
export function qrCode(link: string, label: string): Markup | undefined {
  const code = codeOf(link);
  if (!code) return undefined;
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
