import { expect, expectAccessible, expectValue, test } from './app.js';

const counts = { wheel: 7, cinema: 8, sweets: 8, josephus: 8 };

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
    for (const [i, input] of inputs[problem].entries()) {
      await app.open(`problem=${problem}&${input}&mode=learn&lang=${i % 2 ? 'ru' : 'en'}`);
      for (let step = 1; step <= count; step++) {
        if (step > 1) await app.button(/^(Next|Вперёд)$/).click();
        await expectValue(app.part('step'), String(step));
        await expect(page.locator('canvas')).toBeVisible();
        await expect(page.locator('.learn')).not.toContainText(/undefined|NaN/);
      }
      await expect(app.part('step')).toHaveAttribute('data-count', String(count));
      await expect(app.part('formula')).toBeVisible();
    }
  });

  test(`axe finds nothing in the lesson on ${problem}`, async ({ app, page }) => {
    for (const keys of ['step=1&lang=ru', `step=${count}&theme=dark`]) {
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
  await expect(page.getByText('Your numbers')).toBeVisible();
  await app.open('n=12&k=4&s=9&mode=learn&answer=hidden');
  await expect(page.getByText('while your answer is hidden: n = 7')).toBeVisible();
  await app.open('n=10^18&k=2&s=6&mode=learn&step=5');
  await expect(page.getByText('Numbers for this step: n = 7')).toBeVisible();
  await expectValue(app.answer, '9');
  await app.field('n').fill('8');
  await expect(app.current).toHaveText('(6 + 2 + 1) mod 8 = 1');
});

test('a step plays when it is reached, and is kept by the link', async ({ app, page }) => {
  await app.open('mode=learn&step=2');
  await app.button('Next').click();
  await expect(app.button('Pause')).toBeVisible();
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
  await expect(fast).toContainText(/#include.*\/\/ Первый болт/s);
  await app.button('Python').click();
  await expect(fast).toContainText(/# Первый болт.*print/s);
  await app.button('Pascal').click();
  await expect(fast).toContainText('writeln');
  await app.open('mode=learn&step=7&solutions=hidden');
  await app.teach();
  await expect(app.part('formula')).toBeVisible();
  await expect(page.locator('pre, circlework-homework')).toHaveCount(0);
});
