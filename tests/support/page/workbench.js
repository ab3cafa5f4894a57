import { expect } from '@playwright/test';

export const read = 'n, k, s = map(int, input().split())\n';
export const right = `${read}print((s + k + 1) % n)`;

export function workbenchOn(page, frame = page) {
  const part = (name) => frame.locator(`[part=${name}]`);
  const editor = frame.getByRole('textbox', { name: /^Your .* program$/ });
  const report = part('report');
  async function write(code) {
    await editor.focus();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(code);
  }
  return {
    part,
    editor,
    report,
    write,
    score: part('score'),
    /** Starts the download, as the first Run does. */
    async open() {
      await part('run').click();
      if (await part('open-editor').isVisible()) await part('open-editor').click();
    },
    /** With no points, any report will do. */
    async check(code, points) {
      await write(code);
      await page.keyboard.press('ControlOrMeta+Enter');
      await report.waitFor({ timeout: 150_000 });
      if (points) await expect(part('score')).toHaveAttribute('data-value', points);
    },
  };
}
