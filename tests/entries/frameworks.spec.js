// The package in sites that are first built on a server.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { installPackage } from '../support/install.js';
import { expect, expectValue, test } from '../support/page/app.js';
import { serveFolder } from '../support/static-server.js';

/** A project with the package, some of our own development packages, and these files. */
async function project(packages, files) {
  const root = mkdtempSync(join(tmpdir(), 'circlework-'));
  await installPackage(root);
  for (const name of packages)
    symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  return { root, node: (...args) => execFileSync(process.execPath, args, { cwd: root }) };
}

test('a VitePress site builds, and its page follows the figure', { tag: '@long' }, async ({
  app,
  page,
}) => {
  const { root, node } = await project(['vitepress', 'vue'], {
    'index.md': `<script setup>
import { ref } from 'vue';
import 'circlework/element';
const answer = ref('');
</script>

<div><circle-work problem="josephus" n="41" k="3" @circlework-answer="answer = $event.detail.answer" /></div>

The survivor is {{ answer }}.`,
  });
  mkdirSync(join(root, '.vitepress'));
  writeFileSync(
    join(root, '.vitepress/config.js'),
    `const isCustomElement = (tag) => tag === 'circle-work';
    export default { vue: { template: { compilerOptions: { isCustomElement } } } };`,
  );
  node('node_modules/vitepress/bin/vitepress.js', 'build');
  const server = await serveFolder(join(root, '.vitepress/dist'));
  await page.goto(server.url);
  await expect(page.getByText('The survivor is 31.')).toBeVisible();
  await app.field('n').fill('40');
  await expect(page.getByText('The survivor is 28.')).toBeVisible();
  await app.button('Learn').click();
  await expect(app.part('step')).toBeVisible();
  server.close();
  rmSync(root, { recursive: true });
});

test('React renders it on a server, and then drives it', { tag: '@long' }, async ({
  app,
  page,
}) => {
  const { root, node } = await project(['react', 'react-dom'], {
    'app.js': `import 'circlework/element';
      import { createElement as h, useRef, useState } from 'react';
      export function App() {
        const [[n, setN], [turn, setTurn], ref] = [useState(41), useState(''), useRef()];
        const follow = ({ detail }) => setTurn(detail.turn);
        return h('main', null,
          h('button', { onClick: () => setN(n - 1) }, 'Fewer'),
          h('button', { onClick: () => ref.current.play() }, 'Go'),
          h('output', null, turn),
          h('circle-work', { problem: 'josephus', n, k: 3, ref, 'oncirclework-turn': follow }));
      }`,
    'client.js': `import { createElement } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      import { App } from './app.js';
      hydrateRoot(document.querySelector('#root'), createElement(App));`,
    'server.js': `import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { App } from './app.js';
      process.stdout.write(renderToString(createElement(App)));`,
  });
  const html = `<div id="root">${node('server.js')}</div><script type="module" src="./client.js"></script>`;
  writeFileSync(join(root, 'index.html'), html);
  await build({ root, configFile: false, logLevel: 'error' });
  const server = await serveFolder(join(root, 'dist'));
  await page.goto(server.url);
  await expectValue(app.answer, '31');
  await app.button('Fewer').click();
  await expectValue(app.answer, '28');
  await expect(page.locator('main > output')).toHaveText('40');
  await app.button('Go').click();
  await expect(page.locator('main > output')).toHaveText('1');
  server.close();
  rmSync(root, { recursive: true });
});
