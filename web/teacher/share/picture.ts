import { html, nothing } from 'lit';
import { pngFile, svgFile } from '../../canvas/export.js';
import { paletteOf } from '../../canvas/paint.js';
import type { Figure } from '../../problems/problem.js';
import { save } from '../../widgets/files.js';
import type { Context, Markup } from '../../widgets/panel.js';

export function exportButtons(figure: Figure | undefined, { problem, say }: Context): Markup {
  if (!figure) return nothing;
  const { scene, sentence } = figure;
  async function saveAs(format: 'png' | 'svg', button: Element): Promise<void> {
    const palette = paletteOf(button);
    const file =
      format === 'svg' ? svgFile(scene, palette, sentence) : await pngFile(scene, palette);
    if (file) save(file, `${problem.id}.${format}`);
  }
  const button = (format: 'png' | 'svg'): Markup =>
    html`<button type="button" @click=${(event: Event) => saveAs(format, event.target as Element)}>
      ${say.savePicture(format.toUpperCase())}
    </button>`;
  return html`<div class="buttons">${button('png')} ${button('svg')}</div>`;
}
