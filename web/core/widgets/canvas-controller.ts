import type { ReactiveController, ReactiveElement } from 'lit';
import { paint, paletteOf } from '../canvas/paint.js';
import type { Drawing, Hit, Scene } from '../canvas/scene.js';
import { watchSurroundings } from '../host/surroundings.js';

/** Safari refuses a canvas of more pixels. */
const maxPixels = 4096 * 4096;
/** A larger canvas, as on a projector, enlarges the lettering too. */
const naturalSide = 560;

/** The scale is what a host's `zoom` and `transform` enlarge it by, as on a slide. */
function measure(canvas: Element): [width: number, height: number, scale: number] {
  const { clientWidth, clientHeight } = canvas;
  const scale = canvas.getBoundingClientRect().width / clientWidth;
  // A width of a fraction of a pixel is no scaling.
  return [clientWidth, clientHeight, scale > 1.01 ? scale : 1];
}

/** Keeps the host's canvas painted through changes of size, scale and pixel ratio, late fonts and printing. */
export class CanvasController implements ReactiveController {
  private watching: AbortController | undefined;
  private canvas: HTMLCanvasElement | null = null;
  private drawing: Drawing | undefined;
  private zoom = 1;
  /** The size and the scale of the last painting. */
  private painted = '';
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

  /** Not by the event's offsets, which are wrong under CSS `zoom`. */
  hit({ clientX, clientY, target }: MouseEvent): Hit | undefined {
    const { clientWidth, clientHeight } = target as Element;
    const { x, y, width, height } = (target as Element).getBoundingClientRect();
    return this.drawing?.hit?.({
      x: ((clientX - x) * clientWidth) / width / this.zoom,
      y: ((clientY - y) * clientHeight) / height / this.zoom,
    });
  }

  /** For the frames within a turn, which nobody misses on a page that is scrolled elsewhere. */
  paintIfSeen(): void {
    const { top = 0, bottom = 0 } = this.canvas?.getBoundingClientRect() ?? {};
    if (bottom > 0 && top < innerHeight) this.paint();
  }

  /** The observer also reports the size that a new canvas has just been painted at. */
  private paintIfResized(): void {
    if (this.canvas && String(measure(this.canvas)) !== this.painted) this.paint();
  }

  private paint(): void {
    const { canvas } = this;
    const [scene, phase] = this.shown();
    const context = canvas?.getContext('2d');
    this.painted = '';
    if (!canvas || !context || !scene || canvas.clientWidth === 0) return;
    const [width, height, scale] = measure(canvas);
    this.painted = String([width, height, scale]);
    const ratio = Math.min(scale * devicePixelRatio, Math.sqrt(maxPixels / (width * height)));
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
    watchSurroundings(this.host, () => this.paintIfResized(), signal);
    document.fonts.addEventListener('loadingdone', onChange, { signal });
    for (const query of [`(resolution: ${devicePixelRatio}dppx)`, 'print'])
      matchMedia(query).addEventListener('change', onChange, { signal });
  }
}
