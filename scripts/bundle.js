import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { collectNotices } from './notices.js';
import { writeRuntime } from './runtimes.js';
import { runPackage } from './setup/packages.js';
import { announce, root } from './setup/shell.js';
import { siteFolder, writePageWithPython, writeServiceWorker, writeSite } from './site.js';
import { checkSize } from './size.js';

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {boolean} withCpp
 * @returns {Promise<void>}
 */
export async function bundle(tools, withCpp) {
  announce('Writing dist/lib and dist/site');
  await build({ configFile: join(root, 'vite.config.js'), mode: 'library', logLevel: 'warn' });
  chmodSync(join(root, 'dist/lib/cli.js'), 0o755);
  await writeSite(collectNotices(tools));
  await writeRuntime.python(siteFolder, tools);
  writePageWithPython();
  if (withCpp) await writeRuntime.cpp(siteFolder, tools);
  await writeServiceWorker(siteFolder);
  await runPackage('typescript', ['-p', 'tsconfig.types.json']);
  checkSize(readFileSync(join(siteFolder, 'circlework.js')));
}
