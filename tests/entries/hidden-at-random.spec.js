// With the answer hidden, no run of actions short of revealing it announces it.

import fc from 'fast-check';
import { isLongPass } from '../support/long-pass.js';
import { expect, test } from '../support/page/app.js';

const press = (name) => (app) => app.button(name).dispatchEvent('click');
const inExplore =
  (act) =>
  async (app, ...rest) => {
    await app.button('Explore').dispatchEvent('click');
    await act(app, ...rest);
  };

/** Each gets a number to make its choices with. */
const actions = {
  forward: inExplore(press('Step forward')),
  back: inExplore(press('Step back')),
  more: inExplore(press('More')),
  statement: inExplore(press('Statement')),
  teacher: press('For teachers'),
  check: press('Check a solution'),
  end: inExplore((_, page) => page.locator('canvas').press('End')),
  scrub: inExplore(async (_, page, number) => {
    const slider = page.getByRole('slider');
    await slider.fill(String(number % (Number(await slider.getAttribute('max')) + 1)));
  }),
  guess: inExplore(async (app, _, number, { wrong }) => {
    await app.field('guess').fill(String(wrong[number % wrong.length]));
    await app.field('guess').press('Enter');
  }),
  async learn(app, _, number) {
    await app.button('Learn').click();
    const steps = await app.stepNumbers();
    await app.step(steps[number % steps.length]);
  },
  reload: (_, page) => page.reload(),
  /** The one way to see the answer, after which a reload must have forgotten it. */
  peek: inExplore(async (app, page) => {
    await app.part('reveal').click();
    await page.locator('canvas').press('End');
    await page.reload();
    await expect(app.part('reveal')).toBeVisible();
    await expect(page).not.toHaveURL(/turn=/);
  }),
};

const told = (page) =>
  page.locator('#panel').evaluate((panel) => {
    const labels = [...panel.querySelectorAll('[aria-label], [aria-valuetext]')];
    const spoken = labels.map((one) => `${one.ariaLabel} ${one.ariaValueText}`);
    const step = panel.querySelector('[part=step]');
    // A lesson may announce the answers of other inputs, and names its input.
    return {
      text: step ? '' : [panel.textContent, ...spoken].join(' '),
      numbers: step?.textContent ?? '',
    };
  });

const cases = [
  {
    input: 'n=8&k=2&s=5',
    numbers: 'n = 8; k = 2',
    wrong: [1, 2, 5, 7],
    announced: /first bolt 0|it is the last|is the first/,
  },
  {
    input: 'n=12&k=2&s=0',
    numbers: 'n = 12; k = 2',
    wrong: [12],
    announced: /never reached|There is no answer|next move/,
  },
  {
    input: 'problem=cinema&periods=5,8&t=17',
    numbers: 'a = 5; b = 8',
    wrong: [0, 2, 4, 9],
    announced: /starts in hall|wait \d|shortest|more minute/,
  },
  {
    input: 'problem=sweets&n=9&k=3&liked=4,7',
    numbers: 'n = 9; k = 3',
    wrong: [1, 2, 4, 9],
    announced: /last liked|in all\./,
  },
  {
    input: 'problem=josephus&n=10&k=2',
    numbers: 'n = 10; k = 2',
    wrong: [1, 2, 3, 9],
    announced: /survivor|person 5 /,
  },
];

const numRuns = isLongPass ? 70 : 15;

for (const [index, given] of cases.entries()) {
  test(`#${given.input}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`${given.input}&answer=hidden`);
    const action = fc.tuple(
      fc.constantFrom(...Object.keys(actions), 'guess', 'scrub'),
      fc.nat(999),
    );
    const done = [];
    for (const [name, number] of fc.sample(action, { seed: index, numRuns, unbiased: true })) {
      done.push(`${name} ${number}`);
      await actions[name](app, page, number, given);
      await page.locator('#panel > * > *').first().waitFor();
      const { text, numbers } = await told(page);
      expect(text, done.join(', ')).not.toMatch(given.announced);
      expect(numbers, done.join(', ')).not.toContain(given.numbers);
      await expect(app.answer).toHaveCount(0);
      await expect(page.locator('circle-work')).toHaveAttribute('answer', 'hidden');
    }
  });
}
