import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { serveDist } from '../support/static-server.js';
import { median, milliseconds, table, timeOfPress } from './measure.js';

const wheel = (answer) => `#include <bits/stdc++.h>
using namespace std;
int main() {
  long long n, k, s;
  cin >> n >> k >> s;
  cout << ${answer} << endl;
}`;

const containers = `#include <bits/stdc++.h>
using namespace std;
int main() {
  vector<string> words(3);
  map<string, long long> values;
  for (auto& word : words) cin >> word, values[word] = stoll(word);
  cout << (values[words[2]] + values[words[1]] + 1) % values[words[0]] << endl;
  sort(words.begin(), words.end());
}`;

/** Of the busiest renderer, which holds the page and its workers. Linux only. */
async function peakMegabytes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return `${Math.round((Math.max(...peaks) * 1024) / 1e6)} MB`;
}

export async function cpp() {
  const server = await serveDist();
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(`${server.url}/site/index.html#mode=check&editor=cpp&lang=en`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const row = table('C++ in the page', 'Action', 'First', 'Median of 5', 'Peak memory so far');
  await page.locator('.cm-content').fill(wheel('(s + k + 1) % n'));
  await page.locator('[part=run]').click();
  const loading = milliseconds(await timeOfPress(page, 'open-editor'));
  row('The first Run, with the download', loading, '', await peakMegabytes(browser));
  for (const [action, part, code, says] of [
    ['Run', 'run', wheel('(s + k + 1) % n'), 'The answer is right'],
    ['Check, right', 'check', wheel('(s + k + 1) % n'), '100/100'],
    ['Run, with `vector`, `map` and `sort`', 'run', containers, 'The answer is right'],
    [
      'Check, to the line that overflows',
      'check',
      wheel('((s - (n - 1) * (k + 1)) % n + n) % n'),
      'Line 6',
    ],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run++) {
      // A new text each time, or nothing would be compiled.
      await page.locator('.cm-content').fill(`${code} // ${action} ${run}`);
      times.push(await timeOfPress(page, part));
      await page.getByText(says).first().waitFor();
    }
    row(action, milliseconds(times[0]), milliseconds(median(times)), await peakMegabytes(browser));
  }
  await browser.close();
  server.close();
}
