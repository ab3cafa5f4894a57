import { test as base } from './app.js';

/**
 * Each test loads the page anew, but in the tab of the test before, which saves a fifth of a short
 * test's time. It is not for tests of what is stored, nor for those that add a script, a route or a clock.
 */
export const test = base.extend({
  page: async ({ sharedTab, viewport }, use) => {
    await sharedTab.setViewportSize(viewport);
    await use(sharedTab);
    await sharedTab.mouse.move(0, 0);
    await sharedTab.emulateMedia({ reducedMotion: null });
    sharedTab.removeAllListeners('pageerror');
  },
  // Under the last test's address, the browser would only change the fragment.
  app: ({ app }, use, { testId }) =>
    use({ ...app, open: (fragment, query = '?') => app.open(fragment, `${query}&${testId}`) }),
});
