import type { Look } from '../../core/canvas/items.js';
import { arc } from '../../core/canvas/paths.js';

export const look: Look = { goes: true, outline: (at, radius) => arc(at, radius) };
