// What is under the pointer is what the next press gets.

const controls = 'button, summary, label, canvas';

function controlOf(event: Event): Element | null {
  return (event.target as Element).closest(controls);
}

/** The second click of a double click is dropped if the first put something else in its way. */
export function guardDoubleClicks(root: ShadowRoot): void {
  let first: { control: Element | null; text: string | null | undefined } | undefined;
  function guard(event: Event): void {
    const control = controlOf(event);
    const text = control?.textContent;
    if ((event as MouseEvent).detail <= 1) first = { control, text };
    else if (first && (first.control !== control || first.text !== text)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
  for (const type of ['mousedown', 'click']) root.addEventListener(type, guard, { capture: true });
}
