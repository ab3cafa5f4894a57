import { colours, type Palette, type Shape } from './scene.js';

/** The colours and the font in force at an element, a host page's own included. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = colours.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(entries), font: style.fontFamily };
}

/** Most of a picture is the same from frame to frame, and parsing a path costs more than keeping it. */
let lastPaths = new Map<string, Path2D>();

export function paint(context: CanvasRenderingContext2D, shapes: Shape[], palette: Palette): void {
  context.lineJoin = 'round';
  const paths = new Map<string, Path2D>();
  let font = '';
  for (const shape of shapes) {
    if ('text' in shape) {
      if (!shape.text) continue;
      context.globalAlpha = 1;
      const wanted = `${shape.bold ? 600 : 400} ${shape.size.toFixed(1)}px ${palette.font}`;
      if (wanted !== font) context.font = font = wanted; // setting it recalculates styles
      context.textAlign = shape.align ?? 'center';
      context.fillStyle = palette[shape.colour];
      context.fillText(shape.text, shape.at.x, shape.at.y + 0.35 * shape.size);
      continue;
    }
    if (!shape.path) continue;
    const path = lastPaths.get(shape.path) ?? new Path2D(shape.path);
    paths.set(shape.path, path);
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill) {
      context.fillStyle = palette[shape.fill];
      context.fill(path);
    }
    if (shape.stroke) {
      context.strokeStyle = palette[shape.stroke];
      context.lineWidth = shape.width ?? 1;
      context.lineCap = shape.round ? 'round' : 'butt';
      context.setLineDash(shape.dashed ? [3, 3] : []);
      context.stroke(path);
    }
  }
  lastPaths = paths;
}
