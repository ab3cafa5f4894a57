import { type Look, wrapperReach } from '../../core/canvas/items.js';
import { arc, onCircle, polygon } from '../../core/canvas/paths.js';

export const look: Look = {
  goes: true,
  outline: (at, radius) => arc(at, radius),
  wrapper(at, radius, angle) {
    const twist = (side: number): string =>
      polygon(
        onCircle(at, 0.6 * radius, side),
        onCircle(at, wrapperReach * radius, side - 0.07),
        onCircle(at, 0.9 * wrapperReach * radius, side),
        onCircle(at, wrapperReach * radius, side + 0.07),
      );
    return twist(angle + 0.25) + twist(angle - 0.25);
  },
};
