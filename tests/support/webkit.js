// Playwright drives only its own build of WebKit, so Debian's goes by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const args = ['-a', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'];
  const driver = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect.poll(() => send('/status').catch(() => {}), { timeout: 60_000 }).toBeTruthy();
  const { sessionId } = await send('/session', { capabilities: {} });
  return {
    goto: (url) => send(`/session/${sessionId}/url`, { url }),
    evaluate: (call, ...values) =>
      send(`/session/${sessionId}/execute/sync`, {
        script: `return (${call})(...arguments)`,
        args: values,
      }),
    close: () => process.kill(-driver.pid),
  };
}
