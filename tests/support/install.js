import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePackage } from '../../scripts/release.js';
import { manifest } from '../../scripts/setup/shell.js';

/** Installs the release's package in `folder`, as a user would. */
export async function installPackage(folder) {
  await writePackage(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const tarball = `./circlework-${manifest.version}.tgz`;
  execSync(`npm install --no-audit --silent --offline ${tarball}`, { cwd: folder });
}
