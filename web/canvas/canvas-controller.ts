import type { ReactiveController, ReactiveElement } from 'lit';
import { colours, type Scene, type Surface } from './scene.js';

/** Safari refuses a canvas of more pixels. */
const maxPixels = 4096 * 4096;

/** Keeps the host's canvas painted through changes of size, pixel ratio and colour scheme. */
export class CanvasController implements ReactiveController {
  scene: Scene | undefined;
  private watching: AbortController | undefined;
  private width = 0;
  // Painting changes the height, which must not happen inside the observer's own callback.
  private readonly resizes = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width !== this.width) requestAnimationFrame(() => this.paint());
    this.width = entry?.contentRect.width ?? 0;
  });

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.resizes.observe(this.host);
    this.watchScreen();
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
    this.watching?.abort();
  }

  hostUpdated(): void {
    this.paint();
  }

  private watchScreen(): void {
    this.watching?.abort();
    this.watching = new AbortController();
    const onChange = (): void => {
      this.watchScreen();
      this.paint();
    };
    for (const query of [`(resolution: ${devicePixelRatio}dppx)`, '(prefers-color-scheme: dark)']) {
      matchMedia(query).addEventListener('change', onChange, { signal: this.watching.signal });
    }
  }

  private paint(): void {
    const canvas = this.host.renderRoot.querySelector('canvas');
    const context = canvas?.getContext('2d');
    if (!canvas || !context || !this.scene || canvas.clientWidth === 0) return;
    const width = canvas.clientWidth;
    const height = this.scene.heightFor(width);
    const ratio = Math.min(devicePixelRatio, Math.sqrt(maxPixels / (width * height)));
    canvas.style.height = `${height}px`;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    context.scale(ratio, ratio);
    context.lineJoin = 'round';
    const style = getComputedStyle(canvas);
    const palette = colours.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
    this.scene.paint({
      context,
      width,
      height,
      palette: Object.fromEntries(palette) as Surface['palette'],
    });
  }
}
