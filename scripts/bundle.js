import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { readNotices } from './notices.js';
import { writeRuntime } from './runtimes.js';
import { runPackage } from './setup/packages.js';
import { announce, root } from './setup/shell.js';
import { siteFolder, writePageWithPython, writeServiceWorker, writeSite } from './site.js';
import { buildSiteScripts } from './site-scripts.js';
import { checkSizes } from './size.js';

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {boolean} withCpp
 * @returns {Promise<void>}
 */
export async function bundle(tools, withCpp) {
  announce('Writing dist/lib and dist/site');
  await build({ configFile: join(root, 'vite.config.js'), mode: 'library', logLevel: 'warn' });
  chmodSync(join(root, 'dist/lib/cli.js'), 0o755);
  const [scripts, notices] = [await buildSiteScripts(), readNotices()];
  writeFileSync(join(root, 'dist/lib/NOTICES.txt'), notices);
  await writeSite(scripts, notices);
  await writeRuntime.python(siteFolder, tools);
  await writePageWithPython(scripts, notices);
  if (withCpp) await writeRuntime.cpp(siteFolder, tools);
  await writeServiceWorker(siteFolder);
  await runPackage('typescript', ['-p', 'tsconfig.types.json']);
  checkSizes(scripts);
}
