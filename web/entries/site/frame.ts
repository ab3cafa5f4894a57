const heightProperty = '--circlework-figure-height';
/** In pixels. Below the least, scrolling is better than a smaller picture. */
const pictureHeights = { wanted: 540, least: 320, leastAlone: 160 };
const footerHeight = 48;

/** Any site may frame the page, and no message holds more than the frame shows. */
function tell(message: object): void {
  parent.postMessage(message, '*');
}

/**
 * Shrinks the picture until the player is inside the frame, and returns the height that the page
 * would like. That does not depend on the frame's height, so a host that obeys it causes no loop.
 */
function fitPicture(element: HTMLElement): number {
  const bottomOf = (box: Element): number => box.getBoundingClientRect().bottom + scrollY;
  const figure = element.shadowRoot?.querySelector('[part~=figure]');
  if (!figure) return bottomOf(document.body);

  const wanted = Math.min(figure.clientWidth, pictureHeights.wanted);
  element.style.setProperty(heightProperty, `${wanted}px`);
  const height = bottomOf(document.body);
  const isAlone = element.getAttribute('view') === 'figure';
  // Beside the picture there may be any amount of text, which no shrinking would bring in.
  const needed = isAlone ? height : bottomOf(figure) + footerHeight;
  const least = isAlone ? pictureHeights.leastAlone : pictureHeights.least;
  const room = Math.max(least, wanted + innerHeight - Math.ceil(needed));
  element.style.setProperty(
    heightProperty,
    `${Math.min(room, isAlone ? figure.clientWidth : wanted)}px`,
  );
  return height;
}

/** Fits the frame, and tells the page round it what height would suit and what a pupil has scored. */
export function serveFrame(element: HTMLElement): void {
  let reported = 0;
  function refit(): void {
    const height = Math.ceil(fitPicture(element));
    if (height > 0 && height !== reported) tell({ subject: 'lti.frameResize', height });
    reported = height;
  }
  // Fitting changes the height, which must not happen inside the observer's own callback.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(document.body);
  addEventListener('resize', refit);
  for (const subject of ['circlework-score', 'circlework-check'] as const)
    element.addEventListener(subject, ({ detail }) => tell({ subject, ...detail }));
}
