// A practice package in a stand-in for Moodle: who is working, and a network that drops.
import { expect, siteFile, test } from '../support/course.js';
import { readTask, reply } from '../support/page/practice.js';
import { packPractice, unreported } from '../support/page/scorm.js';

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

test.beforeEach(async ({ course, page }) => {
  await page.goto(siteFile('circlework.html'));
  await packPractice({ course, page });
});

test('a mark that the network drops is warned of, and sent again', async ({
  context,
  course,
  page,
}) => {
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
