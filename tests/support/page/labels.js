/** The canvas's last painting, as labels with their boxes in CSS pixels. */
export async function watchLabels(page) {
  await page.addInitScript(() => {
    const { clearRect, fillText } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...area) {
        if (this.canvas.isConnected) window.labels = [];
        clearRect.apply(this, area);
      },
      fillText(text, x, y) {
        const [box, scale] = [this.measureText(text), this.getTransform().a];
        const [left, right] = [x - box.actualBoundingBoxLeft, x + box.actualBoundingBoxRight];
        const [top, bottom] = [y - box.actualBoundingBoxAscent, y + box.actualBoundingBoxDescent];
        const edges = [left, top, right, bottom].map((edge) => edge * scale);
        window.labels.push({ text: text.replaceAll('\u202F', ''), edges });
        fillText.call(this, text, x, y);
      },
    });
  });
  return () => page.evaluate(() => window.labels);
}
