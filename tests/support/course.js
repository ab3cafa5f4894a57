import { test as base, expect } from './page/app.js';
import { serveDist } from './static-server.js';

export { expect, expectValue } from './page/app.js';

/** An input whose answer is too long to work out on the page's own thread. */
export const needsWorker = {
  fragment: 'problem=josephus&n=10^18&k=10^6',
  answer: '285939544668917008',
};

export const siteFile = (name) => new URL(`../../dist/site/${name}`, import.meta.url).href;

/** Everything that the page and its frames and workers ask a server or the disk for. */
export function watchRequests(page) {
  const urls = [];
  page.context().on('request', (request) => {
    if (!/^(blob|data):/.test(request.url())) urls.push(request.url().split('#')[0]);
  });
  return urls;
}

/** `course` is a teacher's page, on another origin than the site. */
export const test = base.extend({
  course: async ({ page, server, app }, use) => {
    const host = await serveDist();
    await use({
      ...app,
      host,
      script: `<script src="${server.url}/site/circlework.js"></script>`,
      open(body, headers) {
        const head = '<!doctype html><title>Course</title><link rel="icon" href="data:,">';
        return page.goto(host.publish('/course.html', head + body, headers));
      },
      expectAnswers: (answers) =>
        expect
          .poll(() => app.answer.evaluateAll((all) => all.map((one) => one.dataset.value)))
          .toEqual(answers),
    });
    host.close();
  },
});
