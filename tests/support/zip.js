import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Judge } from '../../web/packs/check/judging/judge.ts';
import { kitFiles } from '../../web/packs/check/runners/zip/kit.ts';
import { reportOnResults } from '../../web/packs/check/runners/zip/results.ts';
import { startJudge } from '../../web/packs/judge/engine.ts';
import { writeFiles } from './write-files.js';

const engine = await startJudge();

/** Unpacks a problem's ZIP without its small inputs, which the score does not need. */
export function unpackKit(problem, folder) {
  writeFiles(folder, kitFiles(new Judge(engine, problem, 1n), []));
  for (const kind of ['small', 'layouts']) {
    for (const name of readdirSync(join(folder, kind)).slice(1)) rmSync(join(folder, kind, name));
  }
}

/** What the page makes of the results in that folder. */
export const reportIn = (folder) =>
  reportOnResults(engine, readFileSync(join(folder, 'results.txt'), 'utf8'));
