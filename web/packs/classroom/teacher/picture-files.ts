import { paint } from '../../../core/canvas/paint.js';
import { box } from '../../../core/canvas/paths.js';
import { fitted, type Palette, type Scene, type Shape } from '../../../core/canvas/scene.js';
import { toSvg } from '../../../core/canvas/svg.js';

const size = { width: 600, height: 560 };
const captionHeight = 28;
const pngScale = 3;

/** On a background of its own, or a dark picture would be unreadable on a white slide. */
function shapesOf(scene: Scene, caption: string): Shape[] {
  const { width, height } = size;
  const at = { x: width / 2, y: height - captionHeight / 2 };
  return [
    { path: box({ x: 0, y: 0 }, width, height), fill: 'background' },
    ...scene({ width, height: height - captionHeight }, 1).shapes,
    fitted({ text: caption, at, size: 15, colour: 'text' }, width),
  ];
}

export function svgFile(scene: Scene, palette: Palette, title: string): Blob {
  const text = new XMLSerializer().serializeToString(
    toSvg(shapesOf(scene, title), size, title, palette),
  );
  return new Blob([text], { type: 'image/svg+xml' });
}

export function pngFile(scene: Scene, palette: Palette, title: string): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  canvas.width = size.width * pngScale;
  canvas.height = size.height * pngScale;
  const context = canvas.getContext('2d');
  context?.scale(pngScale, pngScale);
  if (context) paint(context, shapesOf(scene, title), palette);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
