import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, expectValue, siteFile, test } from '../support/course.js';
import { readTask, reply } from '../support/page/practice.js';
import { packPractice, unreported, upload } from '../support/page/scorm.js';
import { read, right, workbenchOn } from '../support/page/workbench.js';
import { dist } from '../support/static-server.js';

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
