import { paint } from './paint.js';
import { box } from './paths.js';
import type { Palette, Scene, Shape } from './scene.js';
import { toSvg } from './svg.js';

const size = { width: 600, height: 560 };
const pngScale = 3;

/** On a background of its own, or a dark picture would be unreadable on a white slide. */
function shapesOf(scene: Scene): Shape[] {
  const background = box({ x: 0, y: 0 }, size.width, size.height);
  return [{ path: background, fill: 'background' }, ...scene(size, 1).shapes];
}

export function svgFile(scene: Scene, palette: Palette, title: string): Blob {
  const text = new XMLSerializer().serializeToString(toSvg(shapesOf(scene), size, title, palette));
  return new Blob([text], { type: 'image/svg+xml' });
}

export function pngFile(scene: Scene, palette: Palette): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = size.width * pngScale;
  canvas.height = size.height * pngScale;
  const context = canvas.getContext('2d');
  context?.scale(pngScale, pngScale);
  if (context) paint(context, shapesOf(scene), palette);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
