import type { Look } from '../../core/canvas/items.js';
import { arc, line, onCircle, star } from '../../core/canvas/paths.js';
import { clamp } from '../../core/canvas/scene.js';

const treads = 60;

export const look: Look = {
  goes: false,
  outline: (at, radius, angle) => star(at, 6, [1.08 * radius], angle),
  backdrop(centre, radius) {
    const tyre = clamp(0.2 * radius - 11, 8, 40);
    const rim = radius - tyre;
    const grooves = Array.from({ length: treads }, (_, i) =>
      line(
        onCircle(centre, radius + 1, i / treads),
        onCircle(centre, radius - 0.25 * tyre, (i + 0.12) / treads),
      ),
    );
    return {
      room: rim - 0.15 * tyre,
      shapes: [
        { path: arc(centre, radius - tyre / 2), stroke: 'tyre', width: tyre },
        { path: grooves.join(''), stroke: 'background', width: radius / 70 },
        { path: arc(centre, radius - 0.62 * tyre), stroke: 'muted', opacity: 0.45 },
        { path: arc(centre, rim), fill: 'surface', stroke: 'line', width: 0.18 * tyre },
        { path: arc(centre, radius / 7), fill: 'line', opacity: 0.4 },
        { path: arc(centre, radius / 14), stroke: 'line', width: 2 },
      ],
    };
  },
};
