import type { ReactiveController, ReactiveElement } from 'lit';
import { paint, paletteOf } from '../canvas/paint.js';
import type { Drawing, Hit, Scene, Size } from '../canvas/scene.js';

/** Safari refuses a canvas of more pixels. */
const maxPixels = 4096 * 4096;
/** A larger canvas, as on a projector, enlarges the lettering too. */
const naturalSide = 560;

/** Keeps the host's canvas painted through changes of size and pixel ratio, late fonts and printing. */
export class CanvasController implements ReactiveController {
  private watching: AbortController | undefined;
  private canvas: HTMLCanvasElement | null = null;
  private drawing: Drawing | undefined;
  private zoom = 1;
  private painted: Size | undefined;
  private readonly resizes = new ResizeObserver(() => this.paintIfResized());

  constructor(
    private readonly host: ReactiveElement,
    private readonly shown: () => [scene: Scene | undefined, phase: number],
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.watchScreen();
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
    this.watching?.abort();
    this.canvas = null;
  }

  hostUpdated(): void {
    const canvas = this.host.isConnected ? this.host.renderRoot.querySelector('canvas') : null;
    if (canvas !== this.canvas) {
      this.resizes.disconnect();
      if (canvas) this.resizes.observe(canvas);
      this.canvas = canvas;
    }
    this.paint();
  }

  hit({ offsetX, offsetY }: MouseEvent): Hit | undefined {
    return this.drawing?.hit?.({ x: offsetX / this.zoom, y: offsetY / this.zoom });
  }

  /** For the frames within a turn, which nobody misses on a page that is scrolled elsewhere. */
  paintIfSeen(): void {
    const { top = 0, bottom = 0 } = this.canvas?.getBoundingClientRect() ?? {};
    if (bottom > 0 && top < innerHeight) this.paint();
  }

  /** The observer also reports the size that a new canvas has just been painted at. */
  private paintIfResized(): void {
    const { canvas, painted } = this;
    if (canvas?.clientWidth !== painted?.width || canvas?.clientHeight !== painted?.height)
      this.paint();
  }

  private paint(): void {
    const { canvas } = this;
    const [scene, phase] = this.shown();
    const context = canvas?.getContext('2d');
    this.painted = undefined;
    if (!canvas || !context || !scene || canvas.clientWidth === 0) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    this.painted = { width, height };
    const ratio = Math.min(devicePixelRatio, Math.sqrt(maxPixels / (width * height)));
    this.zoom = Math.max(1, Math.min(width, height) / naturalSide);
    this.drawing = scene({ width: width / this.zoom, height: height / this.zoom }, phase);
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
    context.setTransform(ratio * this.zoom, 0, 0, ratio * this.zoom, 0, 0);
    context.clearRect(0, 0, width + 1, height + 1);
    paint(context, this.drawing.shapes, paletteOf(canvas));
  }

  private watchScreen(): void {
    this.watching?.abort();
    this.watching = new AbortController();
    const onChange = (): void => {
      this.watchScreen();
      this.paint();
    };
    const { signal } = this.watching;
    document.fonts.addEventListener('loadingdone', onChange, { signal });
    for (const query of [`(resolution: ${devicePixelRatio}dppx)`, 'print'])
      matchMedia(query).addEventListener('change', onChange, { signal });
  }
}
