// The element in someone else's page.
import { expect, test } from '../support/course.js';

const figure = (keys = '') => `<circle-work view="figure" ${keys}></circle-work>`;

test('a figure is its picture, play and the scrubber, and little taller than wide', async ({
  course,
  page,
}) => {
  const inputs = ['', 'problem="cinema"', 'problem="sweets"', 'problem="josephus" n="10^18" k="3"'];
  for (const width of [232, 400, 900]) {
    await course.open(
      `${course.script}<div lang="ru" style="width: ${width}px">${inputs.map(figure).join('')}</div>`,
    );
    await expect(page.locator('canvas')).toHaveCount(inputs.length);
    for (const element of await page.locator('circle-work').all()) {
      await expect(element.locator('button, input, select')).toHaveCount(2);
      const box = await element.boundingBox();
      expect(box.width).toBe(width);
      expect(box.height).toBeLessThan(1.4 * width);
    }
  }
});

test('it takes the page’s language, and follows it until it is given its own', async ({
  course,
  page,
}) => {
  await course.open(`<html lang="ru-RU">${course.script}${figure()}`);
  await expect(course.current).toContainText('секретка');
  await page.evaluate(() => document.body.setAttribute('lang', 'de'));
  await expect(course.current).toContainText('lock bolt');
  await page.locator('circle-work').evaluate((one) => one.setAttribute('lang', 'ru'));
  await expect(course.current).toContainText('секретка');
});

for (const [browser, style, keys, scheme] of [
  ['dark', '', '', 'light'],
  ['dark', 'color-scheme: light dark', '', 'dark'],
  ['light', 'color-scheme: dark', '', 'dark'],
  ['light', 'background: #111; color: oklch(0.9 0 0)', '', 'dark'],
  ['light', 'color-scheme: dark', 'theme="light"', 'light'],
  ['light', '', 'theme="dark"', 'dark'],
]) {
  test(`in a ${browser} browser, "${style}" and "${keys}" make it ${scheme}`, async ({
    course,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: browser });
    await course.open(`<html style="${style}">${course.script}${figure(keys)}`);
    await expect(page.locator('canvas')).toHaveCSS('color-scheme', scheme);
  });
}

test('the picture follows a switch of the page’s theme, and is lettered in its font', async ({
  course,
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...text) {
      window.lettering = `${this.font} ${this.fillStyle}`;
      fillText.call(this, ...text);
    };
  });
  const lettering = () => page.evaluate(() => window.lettering);
  await course.open(`<style>body { font-family: cursive; transition: color .2s } .night { color: #eee }</style>
    ${course.script}${figure()}`);
  await expect.poll(lettering).toMatch(/cursive #ffffff$/);
  await page.evaluate(() => document.body.classList.add('night'));
  await expect.poll(lettering).toMatch(/cursive #20252d$/);
});

test('a host hides the caption and the legend, or brings them into a figure', async ({
  course,
  page,
}) => {
  await course.open(`${course.script}<circle-work></circle-work>${figure()}<style>
    :not([view])::part(caption), :not([view])::part(legend) { display: none }
    [view]::part(caption), [view]::part(legend) { height: auto }
  </style>`);
  for (const part of ['caption', 'legend']) {
    await expect(course.part(part).last()).toBeVisible();
    await expect(course.part(part).first()).toBeHidden();
  }
  const { height } = await page.locator('canvas').last().boundingBox();
  expect(height).toBeGreaterThan(500);
});

test('no press scrolls the host’s page', async ({ course, page }) => {
  await course.open(
    `${course.script}<p style="height: 900px">` +
      '</p><circle-work n="12" k="2" s="0"></circle-work><p style="height: 900px"></p>',
  );
  await page.evaluate(() => scrollTo(0, 900));
  for (const control of [page.getByRole('switch'), course.part('reveal'), course.button('More')])
    await control.click();
  expect(await page.evaluate(() => scrollY)).toBe(900);
});
