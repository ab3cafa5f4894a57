import type { Look } from '../../canvas/items.js';
import { arc } from '../../canvas/paths.js';

export const look: Look = { goes: true, outline: (at, radius) => arc(at, radius) };
