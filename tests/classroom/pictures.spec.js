import { bytesFrom, expect, test } from '../support/page/app.js';

test('the picture is saved as PNG and as SVG', async ({ app, page }) => {
  await app.open('n=10^18&k=2&s=7&turn=10^17');
  await app.teach('show');
  const saved = (format) => bytesFrom(app.button(`Save the picture as ${format}`));
  const files = { png: await saved('PNG'), 'svg+xml': await saved('SVG') };
  expect(files['svg+xml'].toString()).toContain('300000000000000007');
  const urls = Object.entries(files).map(
    ([type, bytes]) => `data:image/${type};base64,${bytes.toString('base64')}`,
  );
  const meanDifference = await page.evaluate(async (sources) => {
    const pixels = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(1800, 1680).getContext('2d');
      context.drawImage(image, 0, 0, 1800, 1680);
      return context.getImageData(0, 0, 1800, 1680).data;
    };
    const [a, b] = await Promise.all(sources.map(pixels));
    return a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / a.length;
  }, urls);
  expect(meanDifference).toBeLessThan(1);
});

test('each cycle of a saved picture has its own shape and colour', async ({ app }) => {
  await app.open('problem=ring&n=12&steps=4&moves=0');
  await app.teach('show');
  const svg = String(await bytesFrom(app.page.getByRole('button', { name: /SVG/ })));
  const items = [...svg.matchAll(/<path d="([^"]+)"[^>]*stroke="([^"]+)"[^>]*stroke-width="2.5"/g)];
  const kinds = new Set(
    items.map(([, path, colour]) => `${path.replace(/[^A-Z]/g, '')} ${colour}`),
  );
  // The four cycles, and the ring round the current place.
  expect(kinds.size).toBe(5);
});
