import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const dist = new URL('../../dist/', import.meta.url);
const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves dist/ on loopback, so the site is in a sub-folder. `?csp=…` adds that policy. */
export async function serveDist() {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const body = await readFile(new URL(`.${pathname}`, dist)).catch(() => undefined);
    response.statusCode = body ? 200 : 404;
    response.setHeader('Content-Type', types[extname(pathname)] ?? 'text/plain');
    if (searchParams.has('csp'))
      response.setHeader('Content-Security-Policy', searchParams.get('csp'));
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
