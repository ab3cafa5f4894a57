/** Any site may frame the page, and neither message holds more than the frame shows. */
function tell(message: object): void {
  parent.postMessage(message, '*');
}

/** Tells the page round the frame how tall the content is, and what a pupil has scored. */
export function reportToParent(element: HTMLElement): void {
  let reported = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height > 0 && height !== reported) tell({ subject: 'lti.frameResize', height });
    reported = height;
  }).observe(document.body);
  element.addEventListener('circlework-score', ({ detail: { problem, seed, score, max } }) =>
    tell({ subject: 'circlework-score', problem, seed, score, max }),
  );
}
