import { cinema } from './cinema/index.js';
import { josephus } from './josephus/index.js';
import type { Problem } from './problem.js';
import { sweets } from './sweets/index.js';
import { wheel } from './wheel/index.js';

/** In the order of the tabs. */
export const problems: readonly [Problem, ...Problem[]] = [wheel, cinema, sweets, josephus];
