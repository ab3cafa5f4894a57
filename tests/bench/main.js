// Prints the tables of docs/performance.md. Arguments choose sections; the default is all.
import { cpus } from 'node:os';
import { busy } from './busy.js';
import { causes } from './causes.js';
import { cold } from './cold.js';
import { counted } from './counted.js';
import { cpp } from './cpp.js';
import { follow } from './follow.js';
import { frames } from './frames.js';
import { marks } from './marks.js';
import { buildBaselines } from './measure.js';
import { memory } from './memory.js';
import { counts, floors, sweep } from './races.js';
import { school } from './school.js';
import { startup } from './startup.js';
import { steps } from './steps.js';

const sections = {
  floors,
  sweep,
  counts,
  steps,
  memory,
  cold,
  frames,
  startup,
  cpp,
  counted,
  busy,
  causes,
  follow,
  marks,
  school,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
if (chosen.some((name) => !Object.hasOwn(sections, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(sections).join('] [')}]`);
  process.exit(2);
}

console.log(
  `${cpus()[0].model}, ${cpus().length} cores; Node ${process.version}; ${buildBaselines()}`,
);
for (const name of chosen) await sections[name]();
