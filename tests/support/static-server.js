import { readdirSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const dist = fileURLToPath(new URL('../../dist/', import.meta.url));

/** Of the files in that folder of the site. */
export const sizesIn = (folder) =>
  readdirSync(join(dist, 'site', folder)).map(
    (name) => statSync(join(dist, 'site', folder, name)).size,
  );

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
};

/** Serves a folder on loopback, without CORS. `?csp=…` adds that policy. */
export async function serveFolder(folder) {
  const published = new Map();
  const requested = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    requested.push(pathname);
    const path = pathname.replace(/\/$/, '/index.html');
    const extra = published.get(path);
    const body = extra?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      'Content-Type': types[extname(path)] ?? 'text/plain',
      ...(searchParams.has('csp') && { 'Content-Security-Policy': searchParams.get('csp') }),
      ...extra?.headers,
    });
    if (body?.pipe) body.pipe(response);
    else response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    url,
    requested,
    /** Adds a file, or a stream, that is not in the folder, and returns its address. */
    publish(path, body, headers) {
      published.set(path, { body, headers });
      return url + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}

/** The site is then in a sub-folder. */
export const serveDist = () => serveFolder(dist);
