import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { compile } from './compile.js';
import { readNotices } from './notices.js';
import { writeRuntime } from './runtimes.js';
import { root, StepError } from './setup/shell.js';
import { singleFile } from './site.js';
import { buildSiteScripts } from './site-scripts.js';

/**
 * Rebuilds when C++ changes, one build at a time, and then reloads the page.
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @returns {import('vite').Plugin}
 */
function rebuildCore(tools) {
  const sources = ['cpp', 'CMakeLists.txt', 'web/problems/ids.ts'].map((path) => join(root, path));
  return {
    name: 'rebuild-core',
    configureServer(server) {
      let builds = Promise.resolve();
      let isQueued = false;
      async function rebuild() {
        isQueued = false;
        try {
          await compile(tools, 'release', 'core', 'judge');
          server.environments.client.moduleGraph.invalidateAll();
          server.ws.send({ type: 'full-reload' });
        } catch {
          const message =
            "The C++ core did not build. The compiler's messages are in the terminal.";
          server.ws.send({ type: 'error', err: { message, stack: '' } });
        }
      }
      server.watcher.add(sources);
      server.watcher.on('all', (_, file) => {
        if (isQueued || !sources.some((source) => file.startsWith(source))) return;
        isQueued = true;
        builds = builds.then(rebuild);
      });
      // A file that is saved from the page takes its scripts from this one.
      server.middlewares.use('/circlework.html', async (_, response) => {
        response.setHeader('Content-Type', 'text/html');
        response.end(await singleFile(await buildSiteScripts(), readNotices()));
      });
      server.middlewares.use('/NOTICES.txt', (_, response) => {
        response.setHeader('Content-Type', 'text/plain; charset=utf-8');
        response.end(readNotices());
      });
    },
  };
}

/**
 * Builds a runtime's folder when the page first asks for it, and again after an edit.
 * @param {'python' | 'cpp'} runtime
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @returns {import('vite').Plugin}
 */
function serveRuntime(runtime, tools) {
  const folder = join(root, 'build');
  return {
    name: `serve-${runtime}`,
    configureServer(server) {
      /** @type {Promise<void> | undefined} */
      let written;
      server.watcher.on('all', (_, file) => {
        if (file.startsWith(join(root, 'web'))) written = undefined;
      });
      server.middlewares.use(`/${runtime}`, (request, response, next) => {
        const name = basename(request.url ?? '');
        written ??= writeRuntime[runtime](folder, tools);
        written
          .then(() => readFile(join(folder, runtime, name)))
          .then((body) => {
            if (name.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
            response.end(body);
          }, next);
      });
    },
  };
}

/**
 * @param {string[]} args
 * @returns {import('vite').ServerOptions}
 */
function serverOptions(args) {
  try {
    const { values } = parseArgs({
      args,
      options: { port: { type: 'string' }, host: { type: 'string' } },
    });
    return { port: Number(values.port ?? 5173), host: values.host ?? 'localhost' };
  } catch {
    throw new StepError('Usage: npm start -- [--port NUMBER] [--host ADDRESS]');
  }
}

/**
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function serve(tools, args) {
  const server = await createServer({
    configFile: join(root, 'vite.config.js'),
    plugins: [rebuildCore(tools), serveRuntime('python', tools), serveRuntime('cpp', tools)],
    clearScreen: false,
    // A reload in the middle of a link would load half a core.
    server: {
      ...serverOptions(args),
      watch: { ignored: (file) => file.startsWith(join(root, 'build')) },
    },
  });
  await server.listen();
  server.printUrls();
}
