// A figure on a slide, on a projector, and in pages that others have changed.
import { expect, expectValue, test } from '../support/course.js';
import { clickRing, onRing, playOut } from '../support/page/app.js';

const figure = (keys = '', style = '') =>
  `<circle-work problem="josephus" n="10" k="3" view="figure" ${keys} style="${style}"></circle-work>`;

for (const style of ['zoom: 1.6', 'transform: scale(1.6); transform-origin: 0 0']) {
  test(`under ${style} a click hits its item, and the canvas is sharp`, async ({
    course,
    page,
  }) => {
    await course.open(`${course.script}<main style="width: 360px">${figure()}</main>`);
    const canvas = page.locator('canvas');
    await canvas.waitFor();
    await page.locator('main').evaluate((main, css) => (main.style.cssText += css), style);
    await expect.poll(() => canvas.evaluate(({ width }) => width)).toBe(576);
    const [corner, point] = [await canvas.boundingBox(), await onRing(page, 0.3, 0.88)];
    await page.mouse.click(corner.x + point.x, corner.y + point.y);
    await expect(page.locator('circle-work')).toHaveAttribute('person', '4');
  });
}

for (const keys of ['', 'answer="hidden"', 'mode="learn" step="2"']) {
  test(`a figure with ${keys || 'no more keys'} keeps to the height that it is given`, async ({
    course,
    page,
  }) => {
    for (const style of ['height: 320px', 'max-height: 320px']) {
      await course.open(course.script + figure(keys, style));
      await course.part('player').waitFor();
      const bottoms = await page
        .locator('circle-work, canvas, [part=player], [part=answers]')
        .evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().bottom)));
      expect(Math.max(...bottoms)).toBe(8 + 320);
      expect((await page.locator('canvas').boundingBox()).height).toBeGreaterThan(120);
    }
  });
}

test('a deck does not get the Space that presses a button, and a clicker moves the slider on', async ({
  course,
  page,
}) => {
  const deck =
    "<script>onkeydown = (event) => { event.preventDefault(); document.title = 'Moved'; }</script>";
  await course.open(course.script + deck + figure('turn="0"'));
  await page.getByRole('slider').press('PageDown');
  await expectValue(course.current, '3');
  await course.button('Play').click();
  await page.keyboard.press('Space');
  await expect(course.button('Play')).toBeVisible();
  await expect(page).toHaveTitle('Course');
  await page.keyboard.press('PageDown');
  await expect(page).toHaveTitle('Moved');
});

test('two figures in a grid fit a phone', async ({ course, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const grid = 'display: grid; grid-template-columns: 1fr 1fr; gap: 16px';
  await course.open(
    `${course.script}<div style="${grid}">${figure()}${figure('answer="hidden"')}</div>`,
  );
  await expect(page.locator('canvas')).toHaveCount(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('in forced colours, what is chosen differs from what is not', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  const looks = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((one) => {
        const { backgroundColor, borderStyle, textDecorationStyle } = getComputedStyle(one);
        return `${backgroundColor.includes(', 0)') || backgroundColor} ${borderStyle} ${textDecorationStyle}`;
      }),
    );
  async function expectOneStandsOut(selector, state) {
    await page
      .locator(selector + state)
      .first()
      .waitFor();
    const [chosen] = await looks(selector + state);
    const others = await looks(`${selector}:not(${state})`);
    expect(others.length).toBeGreaterThan(0);
    expect(others).not.toContain(chosen);
  }
  await app.open('n=5&k=1&s=9');
  await expectOneStandsOut('[role=tab]', '[aria-selected=true]');
  await expectOneStandsOut('.modes button', '[aria-pressed=true]');
  await expectOneStandsOut('.field input', '[aria-invalid=true]');
  await app.more();
  await expectOneStandsOut('.quiet', '[aria-expanded=true]');
  await app.open('problem=sweets&mode=learn&step=6.1');
  await expectOneStandsOut('.line', '[aria-current]');
  await expectOneStandsOut('.variables li', '.changed');
  await app.open('mode=practice&view=task&handin=Quiz');
  await app.part('name').fill('Anna Lee');
  await app.part('begin').click();
  await expectOneStandsOut('.task-numbers button', '[aria-current=true]');
});

for (const way of ['replaces', 'inserts and removes', 'wraps']) {
  test(`the answer follows an edit after a translator ${way} text`, async ({ app, page }) => {
    const translate = () =>
      page.locator('.app').evaluate((root, how) => {
        const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
          if (!text.data.trim() || text.parentElement.matches('font, option')) continue;
          const font = document.createElement('font');
          if (how === 'inserts and removes') text.before(font);
          else text.replaceWith(font);
          text.remove();
          font.append(how === 'wraps' ? text : text.data);
        }
      }, way);
    await app.open('problem=josephus');
    await expect(app.answer).toHaveText('31');
    for (const [n, answer] of [
      ['40', '28'],
      ['10^6', '637798'],
      ['7', '4'],
    ]) {
      await translate();
      await expect(page.locator('h2 font')).toHaveText('The Josephus problem');
      await app.field('n').fill(n);
      await expect(app.answer).toHaveText(answer);
      await expect(app.current).toHaveText(`Only person ${answer} is left: the survivor.`);
    }
    await page.getByRole('tab', { name: 'Wheel' }).click();
    await expect(app.answer).toHaveText('1');
  });
}

test.describe('in front of a class', () => {
  const shown = (page) => page.locator('figure:fullscreen');

  test('the screen has the rule, the numbers and the legend, and takes a guess', async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await app.open('problem=josephus&n=10&k=3&answer=hidden');
    await app.button('Full screen').click();
    await expect(shown(page)).toContainText(/every k-th leaves.*n = 10.*k = 3/s);
    await expect(app.part('legend')).toBeInViewport({ ratio: 1 });
    await app.field('guess').press('PageDown');
    await expectValue(app.current, '3');
    await clickRing(page, 0.3, 0.88);
    await playOut(page);
    await expectValue(app.answer, '4');
    await page.keyboard.press('PageUp');
    await expectValue(app.current, '10');
  });

  test('Space plays, a clicker steps, and a click changes nothing', async ({ app, page }) => {
    await app.open('n=5&k=1&s=4&turn=0');
    await app.button('Full screen').click();
    await expect(shown(page)).toContainText('n = 5');
    for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
    await expectValue(app.current, '1');
    await clickRing(page, 0, 0.72);
    await page.keyboard.press('Space');
    await expect(app.button('Pause')).toBeVisible();
    await expect(shown(page)).toContainText('s = 4');
  });

  test('a clicker goes on to the next step of a lesson', async ({ app, page }) => {
    await app.open('mode=learn');
    await app.button('Full screen').click();
    await expect(shown(page).locator('[part=step]')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expectValue(app.part('step'), '1.1');
  });
});
