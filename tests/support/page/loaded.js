import { appOn, test as base } from './app.js';
import { workbenchOn } from './workbench.js';

/** For tests that need a runtime but are not about loading it. */
export const test = base.extend({
  /** Gives the same page for as long as the editor and the problem stay the same. */
  openEditor: [
    async ({ browser, server }, use) => {
      let last;
      await use(async (editor, problem) => {
        const keys = `mode=check&lang=en&editor=${editor}&problem=${problem}`;
        if (last?.keys === keys) return last;
        await last?.page.close();
        const page = await browser.newPage({ serviceWorkers: 'block' });
        last = { keys, page, app: appOn(page, server), ...workbenchOn(page) };
        await last.app.open(keys);
        await last.open();
        return last;
      });
    },
    { scope: 'worker' },
  ],
});
