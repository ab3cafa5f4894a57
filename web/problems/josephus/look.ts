import { type Look, plate } from '../../canvas/items.js';
import { arc, placed } from '../../canvas/paths.js';

const body = 'm-.9 .65v-.7c0 -.45 .4 -.6 .9 -.6s.9 .15 .9 .6v.7z';

export const look: Look = {
  goes: true,
  outline: (at, radius) =>
    placed(body, at, radius) + arc({ x: at.x, y: at.y - 1.02 * radius }, 0.37 * radius),
  backdrop: plate('good'),
};
