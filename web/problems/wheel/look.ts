import { type Look, rimOf } from '../../canvas/items.js';
import { arc, star } from '../../canvas/paths.js';

export const look: Look = {
  goes: false,
  outline: (at, radius, angle) => star(at, 6, [1.1 * radius], angle),
  backdrop: (centre, radius) => [
    {
      path: star(centre, 144, [radius, radius, radius - 3, radius - 3]),
      fill: 'muted',
      opacity: 0.18,
    },
    { path: arc(centre, radius - rimOf(radius)), fill: 'surface', stroke: 'muted' },
    { path: arc(centre, radius / 9) + arc(centre, radius / 14), stroke: 'line', width: 2 },
  ],
};
