// What the author of a course builds on: events, methods, the global and a step's picture.
import { readFileSync } from 'node:fs';
import { expect, expectValue, test } from '../support/course.js';

const recorder = `<script>
  const events = [];
  for (const type of ['turn', 'guess', 'answer'])
    addEventListener('circlework-' + type, ({ detail }) => events.push({ type, ...detail }));
</script>`;
const eventsOf = (page, wanted) =>
  page.evaluate((type) => events.filter((event) => event.type === type), wanted);

test('the example in the docs follows its figure', async ({ course, page }) => {
  const [, example] = /## Text that follows the figure.*?```html\n(.*?)```/s.exec(
    readFileSync('docs/embedding.md', 'utf8'),
  );
  // The figure is ready before the page's own script has come.
  const slow = '<script src="/slow.js"></script>';
  await page.route('**/slow.js', async (route) => {
    await page.locator('canvas').waitFor();
    await route.fulfill({ contentType: 'text/javascript', body: '' });
  });
  await course.open(
    example
      .replace(/<script src=.*?<\/script>/, course.script)
      .replace('<script>', `${slow}<script>`),
  );
  const story = page.locator('#story');
  await expect(story).toHaveText('Nobody has left yet.');
  await page.locator('#go').click();
  await expect(story).toHaveText('On turn 1, person 3 leaves. Person 6 is next.');
  await page.locator('canvas').press('End');
  await expect(story).toHaveText('Person 4 is the survivor.');
});

test('each turn is told once, and play() and pause() work before the core has started', async ({
  course,
  page,
}) => {
  await course.open(`${recorder}${course.script}
    <circle-work problem="josephus" n="3" k="2" view="figure"></circle-work>
    <script>const figure = document.querySelector('circle-work'); figure.play(); figure.play()</script>`);
  await expect(course.button('Pause')).toBeVisible();
  await expect(course.button('Play')).toBeVisible();
  const turns = await eventsOf(page, 'turn');
  expect(turns.at(-1)).toEqual({ type: 'turn', problem: 'josephus', turn: '3', current: '3' });
  expect(turns.map(({ turn, current }) => `${turn}:${current}`).join(' ')).toMatch(
    /^(3:3 )?(0: )?1:2 2:1 3:3$/,
  );
  await page.evaluate(() => [figure.play(), figure.pause(), figure.pause()]);
  await expect(page.locator('circle-work')).toHaveAttribute('turn', '0');
  await expect(course.button('Play')).toBeVisible();
});

test('guesses are told, and no event tells a hidden answer', async ({ course, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await course.open(`${recorder}${course.script}
    <circle-work problem="josephus" n="41" k="3" answer="hidden" turn="41"></circle-work>`);
  await page.locator('canvas').press('End');
  for (const guess of ['16', '3']) {
    await course.field('guess').fill(guess);
    await course.field('guess').press('Enter');
    await expect(page.getByText(`It is not ${guess}`)).toBeVisible();
  }
  const told = await page.evaluate(() => events);
  expect(told.filter(({ current, answer }) => (current ?? answer) === '31')).toEqual([]);
  await course.field('guess').fill('30+1');
  await course.field('guess').press('Enter');
  await expectValue(course.answer, '31');
  expect(await eventsOf(page, 'guess')).toEqual(
    ['16', '3', '31'].map((guess) => ({
      type: 'guess',
      problem: 'josephus',
      guess,
      right: guess === '31',
    })),
  );
});

test('the library is a global of the script', async ({ course, page }) => {
  await course.open(course.script);
  const results = await page.evaluate(async () => {
    const { josephus } = await circlework.load();
    try {
      josephus.survivor({ n: 0, k: 1 });
    } catch (error) {
      return [josephus.survivor({ n: 41, k: 3 }), error instanceof circlework.CircleworkError];
    }
  });
  expect(results).toEqual([31n, true]);
});

test('a figure with a step is that picture alone, and one without has the lesson', async ({
  course,
  page,
}) => {
  const tag = (keys) => `<circle-work mode="learn" view="figure" ${keys}></circle-work>`;
  await course.open(course.script + tag('step="4" turn="2"'));
  await expectValue(course.current, '3');
  await expect(course.part('step')).toHaveCount(0);
  await expect(course.part('statement')).toHaveCount(0);
  await page.locator('circle-work').evaluate((element) => element.play());
  await expectValue(course.current, '9');
  await expect(course.part('legend')).toContainText('lock bolt');
  await page.locator('circle-work').evaluate((element) => element.setAttribute('step', '99'));
  await expect(course.alert).toContainText('from 1 to 7');

  await course.open(course.script + tag(''));
  await course.button('Next').click();
  await expectValue(course.part('step'), '1.1');
  await page
    .locator('circle-work')
    .evaluate((element) => element.setAttribute('problem', 'cinema'));
  await expectValue(course.part('step'), '1');
  await expect(course.alert).toHaveCount(0);
});
