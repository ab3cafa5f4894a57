import { expect, expectValue, test } from '../support/course.js';

const tag = '<circle-work lang="en"></circle-work>';

for (const [name, body] of Object.entries({
  'a table cell': `<table><tr><td>${tag}</td></tr></table>`,
  'a flex box': `<div style="display: flex">${tag}</div>`,
  'a centred flex column': `<div style="display: flex; flex-direction: column; align-items: center">${tag}</div>`,
  'a float': `<div style="float: left">${tag}</div>`,
  'an inline block': `<div style="display: inline-block">${tag}</div>`,
})) {
  test(`in ${name} it takes the room there is, and no more`, async ({ course, page }) => {
    await course.open(course.script + body);
    await expectValue(course.answer, '1');
    for (const [width, least] of [
      [1280, 900],
      [360, 330],
    ]) {
      await page.setViewportSize({ width, height: 720 });
      expect((await page.locator('circle-work').boundingBox()).width).toBeGreaterThan(least);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test('the host’s text styles change nothing but the font', async ({ course, page }) => {
  const styles = `text-align: center; text-indent: 3em; white-space: pre; letter-spacing: 3px;
    word-spacing: 1em; text-transform: uppercase; font: italic bold 30px/3 monospace; direction: rtl;
    text-shadow: 1px 1px red; word-break: break-all`;
  const pictures = [];
  for (const style of ['font-family: monospace', styles]) {
    await course.open(`${course.script}<div style="${style}">${tag}</div>`);
    await expectValue(course.answer, '1');
    pictures.push(await page.locator('circle-work').screenshot());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test('fifty long jobs share a few workers, and the one in use goes first', {
  tag: '@long',
}, async ({ course, page }) => {
  await page.addInitScript(() => {
    const live = new Set();
    window.mostWorkers = 0;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        window.mostWorkers = Math.max(mostWorkers, live.add(this).size);
      }
      terminate() {
        live.delete(this);
        super.terminate();
      }
    };
    window.answered = [];
    addEventListener('circlework-answer', ({ detail }) => answered.push(detail.input.n));
  });
  const job = (i) =>
    `<circle-work problem="josephus" n="${5e6 + i}" k="10^9" turn="0"></circle-work>`;
  await course.open(`${course.script + Array.from({ length: 50 }, (_, i) => job(i)).join('')}
    <script>
      const last = document.querySelector('circle-work:last-of-type');
      const focus = () => last.shadowRoot.querySelector('#n')?.focus();
      addEventListener('circlework-answer', focus, { once: true });
    </script>`);
  await expect(course.answer).toHaveCount(50);
  expect(await page.evaluate(() => mostWorkers)).toBeLessThanOrEqual(4);
  expect(await page.evaluate(() => answered.indexOf('5000049'))).toBeLessThan(25);
});
