import { sampled } from '../support/long-pass.js';
import {
  clickRing,
  expect,
  expectAccessible,
  expectValue,
  playOut,
  test,
} from '../support/page/app.js';
import { watchLabels } from '../support/page/labels.js';

const counts = { wheel: 7, cinema: 8, sweets: 8, josephus: 8 };

// People keep links to steps. Add to these; never change one.
const ideas = {
  wheel: ['k + 1', 'clock', 'star', 'divisor', 'from the lock bolt', 'int', 'result'],
  cinema: [
    'again',
    'Wind',
    'remainder',
    'rest of the turn',
    'right now',
    'Python',
    'double',
    'result',
  ],
  sweets: ['in a list', 'costs', 'Josephus', 'as a row', 'ends', 'last range', '10¹⁸', 'result'],
  josephus: [
    'just one',
    'Renumber',
    'circle of one',
    'power of two',
    'binary',
    'whole lap',
    'few laps',
    'result',
  ],
};

for (const [problem, titles] of Object.entries(ideas)) {
  test(`each whole step of ${problem} is the idea that it has always been`, async ({ app }) => {
    for (const [i, title] of titles.entries()) {
      await app.open(`problem=${problem}&mode=learn&step=${i + 1}`);
      await expectValue(app.part('step'), String(i + 1));
      await expect(app.part('step').getByRole('heading')).toContainText(title);
    }
  });
}

for (const [fragment, line] of [
  ['n=12&k=16&s=9', 'First bolt: (9 + 5) mod 12 = 2'],
  ['problem=cinema&periods=3,7&offsets=0,4&t=10', '(10 − 4) mod 7 = 6; (7 − 6) mod 7 = 1'],
  ['problem=sweets&n=41&k=3&liked=32', 'the last liked sweet goes on turn 28'],
  ['problem=sweets&n=900&k=4&liked=41', '(41 − 1) / 4 + 1 = 11'],
  ['problem=josephus&n=41&k=2', '41 = 32 + 9; 2 · 9 + 1 = 19'],
  ['problem=josephus', 'J(41) = (J(40) + 3) mod 41 = 30'],
]) {
  test(`the working of #${fragment} has its numbers`, async ({ app, page }) => {
    await app.open(`${fragment}&mode=learn&step=${fragment.includes('problem') ? 8 : 7}`);
    await expect(page.locator('.working')).toContainText(line);
  });
}

const inputs = {
  wheel: ['', 'n=3&k=0&s=0', 'n=6&k=1&s=4', 'n=24&k=99&s=23', 'n=10^18&k=2&s=7', 'n=x'],
  cinema: ['', 'periods=2,1&t=0', 'periods=30,30&t=99', 'periods=1,1&t=5', 'periods=3,4,5&t=10^18'],
  sweets: ['', 'n=3&k=1&liked=1', 'n=24&k=99&liked=1-24', 'n=5&k=2&liked=', 'n=10^18&k=3&liked=4'],
  josephus: ['', 'n=3&k=1', 'n=48&k=99', 'n=1&k=1', 'n=10^18&k=10^18'],
};

for (const [problem, count] of Object.entries(counts)) {
  test(`every step of ${problem} has words and a picture, whatever the input`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    // lessons.test.js reads the steps of every small input.
    const chosen = sampled(inputs[problem], (input) => !input || input.includes('10^18'));
    for (const [i, input] of chosen.entries()) {
      await app.open(`problem=${problem}&${input}&mode=learn&lang=${i % 2 ? 'ru' : 'en'}`);
      await expectValue(app.part('step'), '1');
      const steps = await app.stepNumbers();
      for (const step of steps) {
        if (step !== '1') await app.button(/^(Next|Вперёд)$/).click();
        await expectValue(app.part('step'), step);
        await expect(page.locator('canvas')).toBeVisible();
        await expect(page.locator('.learn')).not.toContainText(/undefined|NaN/);
      }
      await expect(app.part('step')).toHaveAttribute('data-count', String(count));
      await expect(app.part('formula')).toBeVisible();
    }
  });

  test(`axe finds nothing in the lesson on ${problem}`, async ({ app, page }) => {
    for (const keys of [
      'step=1.1&lang=ru',
      `step=${problem === 'wheel' ? 2.1 : 1.2}`,
      `step=${problem === 'wheel' ? 2.1 : 1.2}&theme=dark`,
      `step=${count}&theme=dark`,
    ]) {
      await app.open(`problem=${problem}&mode=learn&${keys}`);
      await expect(app.part('step')).toBeVisible();
      await expectAccessible(page);
    }
  });
}

test('a step uses the user’s numbers, or says that it does not', async ({ app, page }) => {
  await app.open('n=7&k=3&s=6&mode=learn&step=5');
  await expect(app.part('formula')).toContainText('first = (s + k + 1) mod n');
  await expect(app.current).toHaveText('(6 + 3 + 1) mod 7 = 3');
  await expect(page.getByText('your own numbers: n = 7')).toBeVisible();
  await app.open('n=12&k=4&s=9&mode=learn&answer=hidden');
  await expect(page.getByText('while your answer is hidden: n = 8')).toBeVisible();
  await app.open('n=10^18&k=2&s=6&mode=learn&step=5');
  await expect(page.getByText('This step takes new numbers: n = 8')).toBeVisible();
  await expectValue(app.answer, '9');
  await app.field('n').fill('8');
  await expect(app.current).toHaveText('(6 + 2 + 1) mod 8 = 1');
});

test('a step plays when it is reached, and is kept by the link', async ({ app, page }) => {
  await page.clock.install();
  await app.open('mode=learn&step=2.2');
  await app.button('Next').click();
  await expect(app.button('Pause')).toBeVisible();
  await playOut(page);
  await expect(app.current).toContainText('from the lock bolt 4 to bolt 1, where we began');
  await expect(page).toHaveURL(/step=3/);
  await page.reload();
  await expectValue(app.part('step'), '3');
  await page.getByRole('tab', { name: 'Cinema' }).click();
  await expectValue(app.part('step'), '1');
  await app.open('mode=learn&step=99');
  await expectValue(app.part('step'), '7');
  await expect(app.alert).toContainText('from 1 to 7');
});

test('the last step has two programs in each language, unless they are hidden', async ({
  app,
  page,
}) => {
  const fast = page.locator('pre').last();
  await app.open('mode=learn&step=7&lang=ru');
  await expect(page.locator('pre')).toHaveCount(2);
  await app.button('C++').click();
  await expect(fast).toContainText(/#include.*\/\/ Один шаг/s);
  await app.button('Python').click();
  await expect(fast).toContainText(/# Один шаг.*print/s);
  await app.button('Pascal').click();
  await expect(fast).toContainText('writeln');
  await app.open('mode=learn&step=7&solutions=hidden');
  await app.teach();
  await expect(app.part('formula')).toBeVisible();
  await expect(page.locator('pre')).toHaveCount(0);
  await expect(page.locator('.purposes b')).toHaveText(['Show it', 'Set a task']);
});

test('Josephus starts by hand, and says when it comes to the user’s numbers', async ({ app }) => {
  await app.open('problem=josephus&mode=learn');
  await expect(app.part('step')).toContainText('A case to count by hand: n = 8; k = 3.');
  await app.step('2');
  await expect(app.part('step')).toContainText(
    /harder part begins here.*Now with your own numbers: n = 41/s,
  );
  await app.step('4');
  await expect(app.part('step')).toContainText('This step takes new numbers: n = 41; k = 2.');
  await app.open('problem=sweets&n=5&k=2&liked=&mode=learn&step=8');
  await expect(app.part('step')).toContainText(
    'Now with your own numbers: n = 5; k = 2; liked sweets: none.',
  );
});

test('a turn is predicted, by typing or by a click, and then played', async ({ app, page }) => {
  await app.open('problem=josephus&n=7&k=3&mode=learn&step=1.1');
  await expectValue(app.current, '3');
  await app.field('guess').fill('5');
  await app.field('guess').press('Enter');
  await expect(page.getByText('Not 5, but 6.')).toBeVisible();
  await expectValue(app.current, '6');
  await clickRing(page, 1 / 7, 0.85);
  await expect(page.getByText('Yes, it is 2.')).toBeVisible();
  await app.field('guess').fill('x');
  await app.button('Try it').click();
  await expect(app.alert).toContainText('not a number');
  await expectValue(app.current, '2');
});

test('a prediction that is not on the ring is refused', async ({ app }) => {
  for (const problem of ['wheel', 'sweets', 'josephus']) {
    await app.open(`problem=${problem}&mode=learn&step=1.1`);
    await app.field('guess').fill('99');
    await app.field('guess').press('Enter');
    await expect(app.alert).toContainText(/from [01] to \d+/);
  }
});

test('a verdict stays with its own question, and is in sight on a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open('problem=cinema&mode=learn&step=1.1');
  await app.field('guess').fill('11');
  await app.field('guess').press('Enter');
  await expect(page.locator('.prediction')).toHaveText(/hall 1\?\W*Not 11, but 12\..*hall 2\?/s);
  await expect(page.getByText('Not 11')).toBeInViewport({ ratio: 0.99 });
  await app.field('guess').fill('14');
  await app.field('guess').press('Enter');
  await expect(page.getByText('Yes, it is 14')).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText('Not 11')).toHaveCount(0);
});

test('each caption of the fast program for sweets agrees with `left`', async ({ app, page }) => {
  await app.open('problem=sweets&n=9&k=2&liked=3&mode=learn&step=6.1');
  await page.locator('canvas').press('Home');
  do {
    await app.button('Step forward').click();
    const [left] = /left = \d+/.exec(await page.locator('.variables').innerText());
    await expect(app.part('caption')).toContainText(left);
  } while (await app.button('Step forward').isEnabled());
  await expect(app.part('caption')).toContainText('She has eaten 2 sweets.');
});

test('the lit line and the variables follow the picture, both ways and in each language', async ({
  app,
  page,
}) => {
  const [lit, changed] = [
    page.locator('.listing [aria-current]'),
    page.locator('.variables .changed'),
  ];
  await app.open('problem=josephus&n=5&k=2&mode=learn&step=1.1');
  await app.button('Next').click();
  await expect(lit).toContainText('people = list(');
  await expect(page.locator('.listing .hljs-keyword').first()).toHaveText('while');
  await app.button('Step forward').click();
  await app.button('Step forward').click();
  await expect(lit).toContainText('del people[i]');
  await expect(changed).toHaveText('people = [1, 3, 4, 5]');
  await page.locator('[name=language]').selectOption('C++');
  await expect(lit).toContainText('people.erase(');
  await expect(lit).toBeInViewport();
  await app.button('Step back').click();
  await page.locator('[name=language]').selectOption('Pascal');
  await expect(lit).toContainText('i := (i + k - 1) mod left;');
  await expect(changed).toHaveText('i = 1');
  await app.open('problem=josephus&mode=learn&step=1.2&solutions=hidden');
  await expect(page.locator('pre')).toHaveCount(0);
});

test('one click opens a program in the editor, and the pupil’s own is kept', async ({
  app,
  page,
}) => {
  const editor = page.locator('.cm-content');
  await app.open('mode=check');
  await editor.fill('print("mine")');
  for (const [step, line] of [
    ['2.1', 'bolt = s'],
    ['5.1', 'place = s + k + 1'],
  ]) {
    await app.button('Learn').click();
    await app.step(step);
    await app.button('Open in the editor').click();
    await expect(editor).toContainText(line);
  }
  await page.reload();
  await app.button('Bring back my earlier program').click();
  await expect(editor).toHaveText('print("mine")');
  await expect(app.button('Bring back my earlier program')).toHaveCount(0);
});

test('a file dropped in Learn gives the lesson its numbers, or is refused in sight', async ({
  app,
}) => {
  await app.open('mode=learn&step=5');
  await app.drop(Buffer.from('7 3 6\r\n'));
  await expect(app.current).toHaveText('(6 + 3 + 1) mod 7 = 3');
  await expectValue(app.answer, '3');
  await app.drop(Buffer.from('7 3'));
  await expect(app.alert).toContainText('a value is missing');
  await expect(app.alert).toBeInViewport();
});

test('a note beside the longest row of a lesson fits a phone', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const labels = await watchLabels(page);
  await app.open('problem=sweets&mode=learn&step=4');
  const { width } = await page.locator('canvas').boundingBox();
  expect((await labels()).find(({ text }) => text === 'p = 0').edges[2]).toBeLessThan(width);
});
