import { expect, expectValue, needsWorker, test } from '../support/course.js';

/** Resizes the frame on request, as Canvas does. */
const listener = `<script>
  messages = [];
  addEventListener('message', ({ data }) => {
    messages.push(data);
    const frame = document.querySelector('.resizes');
    if (frame && data.subject === 'lti.frameResize') frame.height = data.height;
  });
</script>`;

async function openFrame({ course, page, server }, address, attributes) {
  await course.open(
    `${listener}<iframe src="${server.url}/site/${address}" ${attributes}></iframe>`,
  );
  const frame = await (await page.locator('iframe').elementHandle()).contentFrame();
  await expect(frame.locator('canvas').first()).toBeVisible();
  return frame;
}

/** How far the frame's page would scroll, across and down. */
const overflowOf = (frame) =>
  frame.evaluate(() => {
    const root = document.documentElement;
    return [root.scrollWidth - root.clientWidth, root.scrollHeight - root.clientHeight];
  });

for (const file of ['index.html', 'circlework.html']) {
  test(`${file} works in a sandbox`, async ({ course, page, server }) => {
    const address = `${file}#${needsWorker.fragment}`;
    const frame = await openFrame({ course, page, server }, address, 'sandbox="allow-scripts"');
    await expectValue(frame.locator('[part=answer]'), needsWorker.answer);
    await frame.locator('[name=n]').fill('1');
    await expectValue(frame.locator('[part=answer]'), '1');
  });
}

for (const [fragment, width, height] of [
  ['problem=sweets', 1000, 800],
  ['view=figure', 800, 560],
  ['problem=cinema&view=figure', 800, 400],
  ['problem=josephus&n=10^18&k=3&view=figure', 360, 560],
]) {
  test(`#${fragment} fits a box of ${width} by ${height}`, async ({ course, page, server }) => {
    const size = `width="${width}" height="${height}"`;
    const frame = await openFrame({ course, page, server }, `#${fragment}`, size);
    await expect.poll(() => overflowOf(frame)).toEqual([0, 0]);
    await expect(frame.locator('main > footer')).toBeVisible({
      visible: !fragment.includes('figure'),
    });
  });
}

test('a frame that follows the reported height grows, shrinks and settles', async ({
  course,
  page,
  server,
}) => {
  const frame = await openFrame(
    { course, page, server },
    '',
    'class="resizes" width="500" height="150"',
  );
  async function settledHeight() {
    const count = () => page.evaluate(() => messages.length);
    await expect
      .poll(async () => {
        const before = await count();
        await page.waitForTimeout(300);
        return [(await count()) - before, ...(await overflowOf(frame))];
      })
      .toEqual([0, 0, 0]);
    return frame.evaluate(() => innerHeight);
  }
  const full = await settledHeight();
  expect(full).toBeGreaterThan(500);
  await frame.locator('circle-work').evaluate((one) => one.setAttribute('view', 'figure'));
  const figure = await settledHeight();
  expect(figure).toBeLessThan(full);
  expect(figure).toBeGreaterThan(350);
});

test('a score is passed to the parent', async ({ course, page, server }) => {
  const frame = await openFrame({ course, page, server }, '', 'sandbox="allow-scripts"');
  const detail = { problem: 'wheel', seed: '7', score: 3, max: 5 };
  await frame
    .locator('circle-work')
    .evaluate(
      (one, detail) => one.dispatchEvent(new CustomEvent('circlework-score', { detail })),
      detail,
    );
  await expect
    .poll(() => page.evaluate(() => messages))
    .toContainEqual({ subject: 'circlework-score', ...detail });
});

test("a frame adds nothing to its host's history", async ({ course, page, server }) => {
  const frame = await openFrame({ course, page, server }, '', 'width="900" height="700"');
  const before = await page.evaluate(() => history.length);
  await frame.getByRole('tab', { name: 'Cinema' }).click();
  await frame.locator('[name=t]').fill('11');
  await expect.poll(() => frame.url()).toContain('t=11');
  expect(await page.evaluate(() => history.length)).toBe(before);
});
