import { expect, expectValue, needsWorker, test, watchRequests } from '../support/course.js';

test.use({ serviceWorkers: 'allow' });

const longJob = '<circle-work problem="josephus" n="10^18" k="10^6"></circle-work>';

test('a script from another origin is the only request, long work included', async ({
  course,
  page,
  server,
}) => {
  const requests = watchRequests(page);
  const worker = page.waitForEvent('worker');
  await course.open(course.script + longJob);
  await worker;
  await expectValue(course.answer, needsWorker.answer);
  expect(requests).toEqual([`${course.host.url}/course.html`, `${server.url}/site/circlework.js`]);
});

test('attributes are live, and each answer is reported once', async ({ course, page }) => {
  await course.open(`
    <script>events = []; addEventListener('circlework-answer', (e) => events.push(e.detail))</script>
    <circle-work problem="cinema" periods="3,7" t="10^1"></circle-work><circle-work></circle-work>
    ${course.script}${course.script}`);
  await course.expectAnswers(['2', '1']);
  await page.evaluate(() => document.querySelector('circle-work').setAttribute('t', '11'));
  await course.expectAnswers(['1', '1']);
  expect(await page.evaluate(() => events)).toEqual([
    { problem: 'cinema', input: { periods: '3,7', t: '10' }, answer: '2' },
    { problem: 'wheel', input: { n: '5', k: '1', s: '4' }, answer: '1' },
    { problem: 'cinema', input: { periods: '3,7', t: '11' }, answer: '1' },
  ]);
});

test('Russian is intact on a windows-1251 page', async ({ course, page }) => {
  const headers = { 'Content-Type': 'text/html; charset=windows-1251' };
  await course.open(`${course.script}<circle-work lang="ru"></circle-work>`, headers);
  await expect(page.getByRole('tab', { name: 'Кинотеатр' })).toBeVisible();
});

test('custom properties and parts restyle it, and other rules do not', async ({ course }) => {
  await course.open(`${course.script}<circle-work></circle-work><style>
    body { --circlework-text: rgb(1, 2, 3) }
    circle-work::part(answer) { font-size: 41px }
    input { display: none }
  </style>`);
  await expect(course.field('n')).toHaveCSS('color', 'rgb(1, 2, 3)');
  await expect(course.field('n')).toBeVisible();
  await expect(course.answer).toHaveCSS('font-size', '41px');
});

test('view="figure" is the picture and the player alone', async ({ course, page }) => {
  await course.open(`${course.script}<circle-work view="figure" turn="2"></circle-work>`);
  await expect(page.locator('canvas').first()).toBeVisible();
  await expect(page.getByRole('slider')).toBeVisible();
  await expectValue(page.locator('[part~=current]'), '3');
  await expect(course.field('n')).toHaveCount(0);
  await expect(page.getByRole('tab')).toHaveCount(0);
});

test("the host's focus, address, styles and service worker are left alone", async ({
  course,
  page,
}) => {
  await course.open(`<input id="notes" autofocus><circle-work></circle-work>`);
  await page.locator('#notes').focus();
  const snapshot = () =>
    page.evaluate(async () => ({
      address: location.href,
      history: history.length,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      root: document.documentElement.getAttributeNames(),
      stored: localStorage.length + sessionStorage.length,
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  const before = await snapshot();
  await page.addScriptTag({ url: `${course.host.url}/site/circlework.js` });
  await expectValue(course.answer, '1');
  await page.locator('circle-work').evaluate((one) => one.setAttribute('problem', 'sweets'));
  await expectValue(course.answer, '4');
  await expect(page.locator('#notes')).toBeFocused();
  await course.field('k').fill('1');
  await course.button('Русский').click();
  await page.waitForTimeout(500); // the site would have written its address by now
  expect(await snapshot()).toEqual(before);
});

test('Tab passes through the element both ways', async ({ course, page }) => {
  await course.open(
    `${course.script}<input id="first"><circle-work problem="sweets"></circle-work><input id="last">`,
  );
  await expectValue(course.answer, '4');
  await page.locator('#first').focus();
  for (const [key, goal] of [
    ['Tab', 'last'],
    ['Shift+Tab', 'first'],
  ]) {
    const visited = [];
    while (visited.length < 100 && visited.at(-1) !== goal) {
      await page.keyboard.press(key);
      visited.push(
        await page.evaluate(() => document.activeElement.id || document.activeElement.localName),
      );
    }
    expect(new Set(visited)).toEqual(new Set(['circle-work', goal]));
  }
});

test("typing and playing do not set off the host's shortcuts", async ({ course, page }) => {
  await course.open(`${course.script}<circle-work></circle-work>
    <script>heard = []; addEventListener('keydown', (event) => heard.push(event.key))</script>`);
  await course.field('s').press('n');
  await course.field('s').press('Escape');
  await course.field('s').fill('4');
  await page.locator('canvas').press('ArrowLeft');
  await page.locator('canvas').press('p');
  expect(await page.evaluate(() => heard)).toEqual(['Escape', 'p']);
});

test('twenty are independent, and cost no frames, timers or workers when idle', async ({
  course,
  page,
}) => {
  await page.addInitScript(() => {
    window.wakeUps = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
      const schedule = window[name];
      window[name] = (callback, delay) =>
        schedule((...args) => {
          window.wakeUps++;
          callback(...args);
        }, delay);
    }
  });
  // With k = 1 the survivor is the last person.
  const sizes = Array.from({ length: 20 }, (_, i) => String(i + 3));
  const tags = sizes.map((n) => `<circle-work problem="josephus" n="${n}" k="1"></circle-work>`);
  await course.open(course.script + tags.join(''));
  await course.expectAnswers(sizes);
  await course.field('n').nth(7).fill('1000');
  await course.expectAnswers(sizes.with(7, '1000'));
  const wakeUpsInAPause = async () => {
    const before = await page.evaluate(() => wakeUps);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return (await page.evaluate(() => wakeUps)) - before;
  };
  await expect.poll(wakeUpsInAPause).toBe(0);
  expect(page.workers()).toEqual([]);
});

test('removed elements are collected, even if they were playing or working', async ({
  course,
  page,
}) => {
  const problems = ['wheel', 'cinema', 'sweets', 'josephus'];
  const tags = problems.map((id) => `<circle-work problem="${id}" lang="en"></circle-work>`);
  await course.open(`${course.script}<main>${tags.join('')}</main>`);
  await course.expectAnswers(['1', '2', '4', '31']);
  // Playwright's own handles would keep the elements alive, so the page does the clicking.
  await page.evaluate(async () => {
    const main = document.querySelector('main');
    main.innerHTML = `${main.innerHTML}<circle-work problem="josephus" n="10^9" k="2^64-1"></circle-work>`;
    window.removed = [...main.children].map((one) => new WeakRef(one));
    await new Promise((resolve) => addEventListener('circlework-answer', resolve, { once: true }));
    await new Promise(requestAnimationFrame);
    main.children[3].shadowRoot.querySelector('[aria-label=Play]').click();
  });
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  await page.evaluate(() => document.querySelector('main').replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
  const countAlive = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.filter((one) => one.deref()).length);
  };
  await expect.poll(countAlive).toBe(0);
});

test('an element that is moved works on', async ({ course, page }) => {
  await course.open(`${course.script}${longJob}<aside></aside>`);
  await page.locator('circle-work').evaluate((one) => document.querySelector('aside').append(one));
  await expectValue(course.answer, needsWorker.answer);
});
