import { digitGap } from '../i18n/language.js';
import type { Colour, Palette, Shape, Size } from './scene.js';

type Attributes = Record<string, string | number | false | undefined>;

function create(name: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value) element.setAttribute(key, String(value));
  }
  element.append(...children);
  return element;
}

/** Without a palette, the colours follow the theme of wherever the picture is put. */
export function toSvg(shapes: Shape[], size: Size, title = '', palette?: Palette): Element {
  const colour = (name: Colour | undefined): string =>
    name ? (palette?.[name] ?? `var(--${name})`) : 'none';
  const convert = (shape: Shape): Element =>
    'text' in shape
      ? create(
          'text',
          {
            x: shape.at.x.toFixed(1),
            y: (shape.at.y + 0.35 * shape.size).toFixed(1),
            fill: colour(shape.colour),
            'font-size': shape.size.toFixed(1),
            'font-weight': shape.bold && 600,
            'text-anchor': shape.align ?? 'middle',
          },
          ...shape.text
            .split(digitGap)
            .map((part, i) => (i > 0 ? create('tspan', { dx: '0.2em' }, part) : part)),
        )
      : create('path', {
          d: shape.path,
          fill: colour(shape.fill),
          stroke: colour(shape.stroke),
          opacity: shape.opacity,
          'stroke-width': shape.width,
          'stroke-dasharray': shape.dashed && 3,
          'stroke-linecap': shape.round && 'round',
        });
  const attributes = {
    ...size,
    viewBox: `0 0 ${size.width} ${size.height}`,
    'font-family': palette?.font,
    'stroke-linejoin': 'round',
    ...(title ? { role: 'img' } : { 'aria-hidden': 'true' }),
  };
  const name = title ? [create('title', {}, title.replaceAll(digitGap, ''))] : [];
  const drawn = shapes.filter((shape) => ('text' in shape ? shape.text : shape.path));
  return create('svg', attributes, ...name, ...drawn.map(convert));
}
