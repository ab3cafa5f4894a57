import { zipOf } from '../support/archive.js';
import { expect, test } from '../support/course.js';
import { bytesFrom, expectAccessible } from '../support/page/app.js';
import {
  begin,
  expectRows,
  handIn,
  markText,
  openFiles,
  quiz,
  rowsOf,
  sitQuiz,
} from '../support/page/hand-in.js';
import { read, right } from '../support/page/workbench.js';
import { storedReceipts } from '../support/receipts.js';

test.describe.configure({ timeout: 300_000 });

const openCell = (page, name, task = 0) =>
  page.locator(`[part=pupil][data-name="${name}"] button`).nth(task).click();

test('a chat becomes a table, which outlives a reload and is saved for Excel', async ({
  app,
  page,
}) => {
  const first = await sitQuiz(app, page, 'Пётр Иванов', [-1, 0, null, 0]);
  const second = await sitQuiz(app, page, 'Пётр Иванов');
  const formula = await sitQuiz(app, page, '=1+1 <b>', [-1, 0, 0, 0]);
  await app.open('mode=marks');
  await markText(app, 'Hello');
  await expect(app.alert).toContainText('no receipt in this text');
  const quoted = `> ${first.replace(/.{25}/g, '$&\n> ')}`;
  await markText(
    app,
    `Петя: ${first}\nОля: ${storedReceipts.program.slice(0, 40)}\n${quoted}\nOops! ${second}\n${formula}`,
  );
  const rows = ['=1+1 <b>: 75', 'Пётр Иванов: 50', 'Пётр Иванов: 100'];
  await expectRows(app, rows);
  await expect(
    page.getByText('New rows: 3. Exact repeats of rows that are there already: 1.'),
  ).toBeVisible();

  await page.reload();
  await expectRows(app, rows);
  await expect(app.alert).toContainText('The receipt on line 2 is damaged: “Оля: CWORK1');
  await expect(app.part('pupil').last()).toContainText('No. 2 under this name');
  await expect(page.locator('.stumbles li').first()).toHaveText('2 of 2Task 1, Wheel');
  await expect(page.locator('.stumbles li').last()).toContainText(/2 of 2.*a step of k \+ 1/);
  await openCell(page, 'Пётр Иванов');
  await expect(page.locator('.marks-detail')).toContainText(
    /n = 12.*pupil’s answer\s*7\s*Right answer\s*8.*known mistake/s,
  );
  await expectAccessible(page);

  const lines = String(await bytesFrom(app.part('csv'))).split('\r\n');
  expect(lines.slice(0, 4)).toEqual([
    '\uFEFFPupil,Score,Work,Problems,Task 1,Task 2,Task 3,Task 4,Remarks',
    `'=1+1 <b>,75,"7Б, 12 января","Wheel, Cinema",0,1,1,1,`,
    'Пётр Иванов,50,"7Б, 12 января","Wheel, Cinema",0,1,,1,No. 1 under this name',
    'Пётр Иванов,100,"7Б, 12 января","Wheel, Cinema",1,1,1,1,No. 2 under this name',
  ]);
  expect(lines[4]).toContain('is damaged');
});

test('a pupil who has made the link easier stands out, also in the saved table', async ({
  app,
  page,
}) => {
  const honest = [await sitQuiz(app, page, 'Anna'), await sitQuiz(app, page, 'Boris')];
  await app.open(quiz.replace('count=4', 'count=1'));
  await begin(app, 'Clara');
  const easy = await handIn(app);
  await app.open('mode=marks');
  await markText(app, [easy, ...honest].join(' '));
  const warning = 'see that you set these (Wheel, Cinema · tasks: 1, levels 1-5 · seed 7)';
  await expect(page.locator('.marks-work', { hasText: warning }).locator('tbody th')).toHaveText([
    'Clara',
  ]);
  const lines = String(await bytesFrom(app.part('csv'))).split('\r\n');
  expect(lines.filter((line) => line.includes(warning))).toEqual([
    expect.stringMatching(/^Clara,/),
  ]);
});

test('a stored table of version 1 opens', async ({ app, page }) => {
  const work = { title: 'A', problems: ['wheel'], seed: '7' };
  const mark = {
    score: 40,
    verdict: 'wrong answer',
    causes: [{ id: 'overflow', text: 'Line 1: too large.' }],
    failure: null,
  };
  const entries = [
    {
      id: '1',
      path: '',
      submission: {
        name: 'Пётр Иванов',
        work: { ...work, count: '1', levels: '1-5' },
        replies: ['8'],
      },
    },
    {
      id: '2',
      path: 'b.txt',
      submission: { name: 'Boris', work, writtenIn: 'cpp', code: 'int a;' },
      mark: { en: mark, ru: mark },
    },
    { id: '3', path: 'c.zip', unread: { trouble: 'badZip' } },
  ];
  await page.addInitScript(
    (text) => localStorage.setItem('circlework-marks', text),
    JSON.stringify({ version: 1, entries }),
  );
  await app.open('mode=marks');
  await expectRows(app, ['Пётр Иванов: 100', 'Boris: 40']);
  await openCell(page, 'Boris');
  await expect(app.part('cause')).toHaveText('Line 1: too large.');
  await expect(app.alert).toHaveText('c.zip: This ZIP is empty or damaged.');
});

test('a ZIP of programs is marked, whatever some of them do', async ({ app, page }) => {
  const programs = {
    'a loops.py': 'while True: pass',
    'b floods.py': 'while True: print(10**99)',
    'c spoils.py': `import builtins, os\nbuiltins.int = None\nopen('/tmp/left', 'w')\nos._exit(0)`,
    'd/main.py': `import os\nassert not os.path.exists('/tmp/left')\n${right}`,
    'e short.py': `${read}print((s + k) % n)`,
    'f needs.py': `import numpy\n${right}`,
    'g.cc':
      '#include <cstdio>\nint main() { int n, k, s; scanf("%d %d %d", &n, &k, &s); printf("%d", (s + k + 1) % n); }',
    'h.pas': 'begin end.',
    'i.cpp':
      '#include <iostream>\nint main() {\n  long n, x, sum;\n  std::cin >> n;\n' +
      '  while (std::cin >> x) sum += x;\n  std::cout << (sum + 1) % n;\n}',
    'j.py': 'var n: integer;\nbegin\nend.',
    'notes.docx': 'x',
  };
  await app.open('mode=marks');
  const zip = await zipOf(
    Object.fromEntries(Object.entries(programs).map(([name, code]) => [`7b/${name}`, code])),
  );
  await openFiles(page, { '7b.zip': zip, 'chat.txt': storedReceipts.program });
  await expect(page.getByText('To run Python and C++ here')).toBeVisible();
  await app.part('open-editor').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  const rows = [
    'a loops: 0',
    'b floods: 0',
    'c spoils: 0',
    'd: 100',
    'e short: 0',
    'f needs: none',
    'g: 40',
    'h: none',
    'i: none',
    'j: none',
    'Anna Lee: 100',
  ];
  await expectRows(app, rows);
  await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 200_000 });
  await expect(page.locator('iframe')).toHaveCount(0);

  await page.reload();
  await expectRows(app, rows);
  await expect(app.alert).toContainText(
    'notes.docx: Receipts cannot be read from this kind of file',
  );
  await openCell(page, 'e short');
  await expect(page.locator('.marks-detail')).toContainText(
    /a step of k \+ 1.*Input\s*\d+ \d+ \d+.*2 +print/s,
  );
  await openCell(page, 'i');
  await expect(app.part('cause')).toContainText(
    'Line 3: the variable sum is declared with no first value',
  );
  await openCell(page, 'j');
  await expect(page.locator('.marks-detail')).toContainText('written in Pascal');
  await openCell(page, 'a loops');
  await expect(app.part('cause')).toHaveAttribute('data-value', 'too-slow');
  await expectAccessible(page);

  const saved = await bytesFrom(app.part('save-table'));
  for (const name of ['Clear the table', 'Yes, clear it']) await app.button(name).click();
  await expectRows(app, []);
  await app.drop(saved);
  await expectRows(app, rows);
  await expect(page.getByText('Marks that were read from a saved table: 9.')).toBeVisible();
});

test('every score comes before any cause, and a reload between them loses neither', async ({
  app,
  page,
}) => {
  const wrong = `${read}print((s + k) % n)`;
  await app.open('mode=marks');
  // Until the reload, the search's runs are lost on their way, which leaves time to look.
  await page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (order) {
      if (!(order?.seconds < 5)) postMessage.call(this, order);
    };
  });
  await openFiles(page, { 'a.py': wrong, 'b.py': `${wrong} # too`, 'c.py': right });
  await app.part('open-editor').click();
  await expect(page.getByText('The scores are ready. Looking for causes: 0 of 2')).toBeVisible({
    timeout: 200_000,
  });
  const rows = ['a: 0', 'b: 0', 'c: 100'];
  expect(await rowsOf(app)).toEqual(rows);
  await page.reload();
  await expectRows(app, rows);
  await expect(page.getByText('wait for a full check: 2.')).toBeVisible();
  await app.button('Go on marking').click();
  await openCell(page, 'a');
  await expect(app.part('cause').first()).toBeVisible({ timeout: 200_000 });
  await expectRows(app, rows);
});

test('a program’s worker reaches neither the network nor the storage', async ({
  app,
  page,
  server,
}) => {
  await app.open('mode=marks');
  await openFiles(page, { 'a.py': 'import time\nwhile True: time.sleep(0.1)' });
  // The frame and its worker share an origin and a policy, and a test can speak only to the frame.
  const attached = page.waitForEvent('frameattached');
  await app.part('open-editor').click();
  const frame = await attached;
  await frame.waitForLoadState();
  const reach = await frame.evaluate(async (url) => {
    const probe = `Promise.allSettled([
      fetch('${url}'),
      (async () => indexedDB.open('a'))(),
      (async () => caches.keys())(),
      (async () => eval('1'))()])
      .then((tries) => postMessage([origin, ...tries.map(({ status }) => status)]))`;
    const worker = new Worker(URL.createObjectURL(new Blob([probe])));
    return new Promise((resolve) =>
      worker.addEventListener('message', ({ data }) => resolve(data)),
    );
  }, `${server.url}/from-the-sandbox`);
  expect(reach).toEqual(['null', 'rejected', 'rejected', 'rejected', 'rejected']);
  expect(server.requested).not.toContain('/from-the-sandbox');
});

test('marking is cancelled, goes on after a reload, and takes another problem', {
  tag: '@long',
}, async ({ app, page }) => {
  await app.open('mode=marks&problem=cinema');
  await openFiles(page, { 'Anna.py': right, 'Boris wheel.py': right });
  await app.part('open-editor').click();
  await app.button('Cancel').click();
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.reload();
  await expectRows(app, ['Anna: none', 'Boris wheel: none']);
  await app.button('Go on marking').click();
  await expectRows(app, ['Anna: 0', 'Boris wheel: 100']);
  await page.locator('[name=solved]').first().selectOption('Wheel');
  await expectRows(app, ['Anna: 100', 'Boris wheel: 100']);
});
