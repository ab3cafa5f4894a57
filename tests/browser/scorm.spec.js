import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bytesByPath } from '../support/archive.js';
import { expect, expectValue, siteFile, test } from '../support/course.js';
import { dist } from '../support/static-server.js';
import { bytesFrom } from './app.js';
import { readTask, reply } from './practice.js';
import { read, right, workbenchOn } from './workbench.js';

const runtime = readFileSync('node_modules/scorm-again/dist/scorm12.js');
const unreported = 'your score is not recorded';

/** Saves the package and unpacks it on the course's server, which knows no type for wasm. */
async function upload({ course, page }) {
  const files = await bytesByPath(await bytesFrom(course.part('scorm')));
  for (const [path, bytes] of Object.entries(files)) {
    const headers = path.endsWith('.wasm') ? { 'Content-Type': 'application/octet-stream' } : {};
    course.host.publish(`/package/${path}`, bytes, headers);
  }
  course.host.publish('/runtime.js', runtime);
  const listed = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    return [...manifest.querySelectorAll('resource > file')].map((one) => one.getAttribute('href'));
  }, new TextDecoder().decode(files['imsmanifest.xml']));
  expect(Object.keys(files)).toEqual(['imsmanifest.xml', ...listed]);
  return listed;
}

async function packPractice({ course, page }) {
  await course.teach('set');
  await course.button('Change the tasks').click();
  await course.field('count').fill('3');
  await course.field('seed').fill('7');
  await course.button('Done').click();
  await upload({ course, page });
}

/** Opens the package as a course does, for a pupil with this record. */
async function launch({ course, page }, cmi = {}) {
  await course.open(`<script src="runtime.js"></script>
    <script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(${JSON.stringify(cmi)});
      refused = [];
      const set = API.LMSSetValue;
      API.LMSSetValue = (...args) => set.apply(API, args) === 'true' || refused.push(args);
    </script>
    <iframe src="package/index.html?attempt=1#view=full" width="1200" height="700"></iframe>`);
  return page.frameLocator('iframe');
}

/** Leaves the package, and returns what the gradebook holds. */
async function leave(page) {
  await page.locator('iframe').evaluate((frame) => frame.setAttribute('src', 'about:blank'));
  await page.waitForFunction(() => API.isTerminated());
  expect(await page.evaluate(() => refused)).toEqual([]);
  const { core, suspend_data } = await page.evaluate(() => API.renderCMIToJSONObject().cmi);
  expect(core.session_time).toMatch(/^\d\d:\d\d:\d\d/);
  const { student_id, lesson_status, score, exit } = core;
  return { suspend_data, core: { student_id, lesson_status, score, exit } };
}

test('a practice set reports its best score, and resumes from the gradebook alone', async ({
  course,
  page,
}) => {
  await page.goto(`${siteFile('circlework.html')}#problem=sweets`);
  await packPractice({ course, page });
  let frame = await launch({ course, page });
  const pupil = { field: () => frame.locator('#reply') };
  const press = (name) => frame.getByRole('button', { name }).click();
  await reply(pupil, (await readTask(frame, 'sweets')).answer);
  await press('Next task');
  await pupil.field().fill('я'.repeat(5000));
  await expect(frame.locator('[part=teacher]')).toHaveCount(0);
  await expect(frame.getByText(unreported)).toBeHidden();
  const halfWay = await leave(page);
  expect(halfWay.core).toMatchObject({
    lesson_status: 'incomplete',
    exit: 'suspend',
    score: { raw: '33', min: '0', max: '100' },
  });
  expect(halfWay.suspend_data.length).toBeLessThan(4096);

  frame = await launch({ course, page }, halfWay);
  await expect(frame.getByText('Task 2 of 3 · score 1')).toBeVisible();
  await reply(pupil, (await readTask(frame, 'sweets')).answer);
  await press('Next task');
  await press('Skip');
  await press('Start again');
  await press('Skip');
  expect((await leave(page)).core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '67' },
  });

  frame = await launch({ course, page });
  await expect(frame.getByText('Task 1 of 3 · score 0')).toBeVisible();
  await page.goto(`${course.host.url}/package/index.html`);
  await expect(course.alert).toContainText(unreported);
  await expect(course.field('reply')).toBeEditable();
});

test('a programming task carries Python, and reports the best score', { tag: '@long' }, async ({
  app,
  course,
  page,
  server,
}) => {
  await app.open('mode=check');
  await app.teach('set');
  const listed = await upload({ course, page });
  expect(listed.filter((path) => path.startsWith('python/')).sort()).toEqual(
    readdirSync(join(dist, 'site/python')).map((name) => `python/${name}`),
  );
  const bench = workbenchOn(page, await launch({ course, page }, { core: { student_id: 'a' } }));
  server.requested.length = 0;
  await bench.open();
  await bench.check(`${read}print((s + k + 1) % n if n <= 10**5 else -1)`, '40');
  await bench.write('print(');
  await bench.part('check').click();
  await expectValue(bench.score, '0');
  const record = await leave(page);
  expect(record.core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '40' } });

  await launch({ course, page }, record);
  await bench.open();
  await expect(bench.editor).toHaveText('print(');
  await bench.check(right, '100');
  expect((await leave(page)).core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '100' },
  });
  expect(server.requested.filter((path) => path.includes('python'))).toEqual([]);

  await launch({ course, page }, { core: { student_id: 'b' } });
  await bench.open();
  await expect(bench.editor).not.toContainText('print');
});

test('without Python at hand a programming task is not packed, and the page says why', async ({
  app,
  page,
}) => {
  await page.goto(`${siteFile('circlework.html')}#mode=check`);
  await app.teach('set');
  await expect(app.part('scorm')).toBeDisabled();
  await expect(page.getByText('A package needs Python inside')).toBeVisible();

  await page.context().route('**/python/**', (route) => route.fulfill({ status: 404 }));
  await app.open('mode=check');
  await app.teach('set');
  await app.part('scorm').click();
  await expect(app.alert.filter({ hasText: 'Python did not load' })).toBeVisible();
});

/**
 * As Moodle: a commit says 'true' whatever the network does, and sends only what has changed. A score is
 * a number, however it is spelled. `arrived` is what the server holds, and `commits` all that it was sent.
 */
async function launchInMoodle({ course, page }, given = {}) {
  await course.open(`<script>
      values = { 'cmi.core.student_id': 'a', ...${JSON.stringify(given)} };
      sent = { ...values };
      arrived = { ...values };
      commits = [];
      API = {
        LMSInitialize: () => 'true',
        LMSFinish: () => 'true',
        LMSGetValue: (name) => values[name] ?? '',
        LMSSetValue: (name, value) => ((values[name] = /score/.test(name) ? String(+value) : value), 'true'),
        LMSCommit() {
          const changed = Object.fromEntries(Object.entries(values).filter(([name, value]) => sent[name] !== value));
          sent = { ...values };
          commits.push(changed);
          if (window.onCommit?.(changed) === false) return 'true';
          fetch('course.html').then(() => Object.assign(arrived, changed), () => {});
          return 'true';
        },
      };
    </script><iframe src="package/index.html" width="1200" height="700"></iframe>`);
  const frame = page.frameLocator('iframe');
  await frame.locator('#reply').waitFor();
  const answer = async (error = 0n) =>
    reply(
      { field: () => frame.locator('#reply') },
      (await readTask(frame, 'wheel')).answer + error,
    );
  return {
    frame,
    answer,
    press: (name) => frame.getByRole('button', { name }).click(),
    arrived: () => page.evaluate(() => arrived),
    committed: (name) =>
      page.evaluate((key) => commits.flatMap((one) => one[key] ?? []), `cmi.core.${name}`),
  };
}

test('a mark that the network drops is warned of, and sent again', async ({
  context,
  course,
  page,
}) => {
  await page.goto(siteFile('circlework.html'));
  await packPractice({ course, page });
  const moodle = await launchInMoodle({ course, page });
  await expect.poll(moodle.arrived).toMatchObject({ 'cmi.core.lesson_status': 'incomplete' });
  // The browser still believes that it is online.
  await context.route('**/*', (route) => route.abort());
  await moodle.answer();
  await expect(moodle.frame.getByRole('alert')).toContainText(unreported);
  await moodle.frame.getByRole('button', { name: 'Русский' }).click();
  await expect(moodle.frame.getByRole('alert')).toContainText('баллы пока не записаны');
  await context.unrouteAll();
  await expect(moodle.frame.getByRole('alert')).toBeHidden();
  await expect.poll(moodle.arrived).toMatchObject({
    'cmi.core.score.raw': '33',
    'cmi.core.score.max': '100',
    'cmi.suspend_data': expect.stringMatching(/^marks=1&.*\d$/),
  });

  await moodle.frame.getByRole('button', { name: 'English' }).click();
  await moodle.frame.getByRole('button', { name: 'Next task' }).click();
  await context.setOffline(true);
  await moodle.answer();
  await expect(moodle.frame.getByRole('alert')).toBeVisible();
  await moodle.press('Next task');
  await moodle.press('Skip');
  await context.setOffline(false);
  await expect
    .poll(moodle.arrived)
    .toMatchObject({ 'cmi.core.score.raw': '67', 'cmi.core.lesson_status': 'completed' });
  expect(await moodle.committed('score.raw')).toEqual(['33', '67']);
  expect(await moodle.committed('lesson_status')).toEqual(['incomplete', 'completed']);
});

test('a window that is closed with the network down loses no progress, and wins no point back', async ({
  context,
  course,
  page,
}) => {
  await page.goto(siteFile('circlework.html'));
  await packPractice({ course, page });
  let moodle = await launchInMoodle({ course, page });
  await expect.poll(moodle.arrived).toMatchObject({ 'cmi.core.lesson_status': 'incomplete' });
  await context.route('**/*', () => {}); // nothing fails, and nothing arrives
  await moodle.answer();
  await moodle.press('Next task');
  await moodle.answer(1n);
  const record = await moodle.arrived();
  await page.goto('about:blank');
  await context.unrouteAll({ behavior: 'ignoreErrors' });

  moodle = await launchInMoodle({ course, page }, { ...record, 'cmi.core.student_id': 'b' });
  await expect(moodle.frame.getByText('Task 1 of 3 · score 0')).toBeVisible();
  moodle = await launchInMoodle({ course, page }, record);
  await moodle.answer();
  await expect(moodle.frame.getByText('Task 2 of 3 · score 1')).toBeVisible();
  await expect.poll(moodle.arrived).toMatchObject({
    'cmi.core.score.raw': '33',
    'cmi.suspend_data': expect.stringMatching(/^marks=10&/),
  });
});

test('a score that is lost in the very moment of sending is sent at the next visit', async ({
  course,
  page,
}) => {
  await page.goto(siteFile('circlework.html'));
  await packPractice({ course, page });
  let moodle = await launchInMoodle({ course, page });
  await page.evaluate(() => {
    window.onCommit = (changed) => {
      if (!changed['cmi.core.score.raw']) return true;
      const { fetch } = frames[0];
      frames[0].fetch = () =>
        Object.assign(frames[0], { fetch }) && Promise.reject(new TypeError());
      return false;
    };
  });
  await moodle.answer();
  await expect(moodle.frame.getByRole('alert')).toContainText('open it again on this computer');
  moodle = await launchInMoodle({ course, page }, await moodle.arrived());
  await expect.poll(moodle.arrived).toMatchObject({ 'cmi.core.score.raw': '33' });
  await expect(moodle.frame.getByRole('alert')).toBeHidden();
});

test('the learner’s id picks the numbers, unless the work was begun on everybody’s', async ({
  app,
  course,
  page,
}) => {
  await app.open();
  await packPractice({ course, page });
  await page.goto((await app.shared()).replace(/&handin=[^&]*/, ''));
  for (let i = 0; i < 2; i++) {
    await app.button(/^Skip/).click();
    await app.button('Next task').click();
  }
  const common = await page.locator('.givens').innerText();
  async function lastTask(id, given) {
    const moodle = await launchInMoodle({ course, page }, { 'cmi.core.student_id': id, ...given });
    for (let i = 0; !given && i < 2; i++)
      for (const name of ['Skip', 'Next task']) await moodle.press(name);
    await expect(moodle.frame.getByText('Task 3 of 3')).toBeVisible();
    return moodle.frame.locator('.givens').innerText();
  }
  const own = await lastTask('a');
  const { 'cmi.suspend_data': progress } = await page.evaluate(() => values);
  expect(await lastTask('a', { 'cmi.suspend_data': progress })).toBe(own);
  expect(new Set([common, own, await lastTask('b')]).size).toBe(3);
  expect(await lastTask('c', { 'cmi.suspend_data': 'marks=00&replies=&ended=0&typed=' })).toBe(
    common,
  );
});

test('a review, a preview and an attempt for no credit write nothing', async ({ course, page }) => {
  await page.goto(siteFile('circlework.html'));
  await packPractice({ course, page });
  for (const [name, value] of [
    ['lesson_mode', 'review'],
    ['lesson_mode', 'browse'],
    ['credit', 'no-credit'],
  ]) {
    const given = { [`cmi.core.${name}`]: value };
    const { frame, answer } = await launchInMoodle({ course, page }, given);
    await answer();
    await expect(frame.getByText('Task 1 of 3 · score 1')).toBeVisible();
    await expect(frame.getByRole('alert')).toContainText('nothing is recorded');
    expect(await page.evaluate(() => values)).toEqual({ 'cmi.core.student_id': 'a', ...given });
  }
});
