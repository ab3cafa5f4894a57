import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/shell.js';

/** Packs the built package and installs it in `folder`, as a user would. */
export function installPackage(folder) {
  // `npm pack` in the checkout would run `prepare`, and rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  delete manifest.scripts.prepare;
  const copy = join(folder, 'packed');
  mkdirSync(copy, { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  cpSync(join(root, 'dist'), join(copy, 'dist'), { recursive: true });
  const npm = (args) =>
    execSync(`npm ${args} --silent --offline`, { cwd: folder, encoding: 'utf8' });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm(`install --no-audit ./${npm('pack ./packed').trim()}`);
}
