import { type Look, plate } from '../../canvas/items.js';
import { arc, onCircle, polygon } from '../../canvas/paths.js';

export const look: Look = {
  goes: true,
  outline(at, radius, angle) {
    const twist = (side: number): string =>
      polygon(
        onCircle(at, 0.95 * radius, side),
        onCircle(at, 1.6 * radius, side - 0.06),
        onCircle(at, 1.6 * radius, side + 0.06),
      );
    return arc(at, 0.95 * radius) + twist(angle) + twist(angle + 0.5);
  },
  backdrop: plate('liked'),
};
