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

/**
 * When a press changes the height of what is above the control, the page scrolls by as much. What
 * it cannot scroll is made up by a margin, for as long as the pointer may press again.
 */
export function holdPressedControl(root: ShadowRoot): void {
  let pressed: { control: Element; top: number; height: number } | undefined;
  const frame = (): HTMLElement | null => root.querySelector('.frame');
  const frameHeight = (): number => frame()?.offsetHeight ?? 0;

  function release(): void {
    frame()?.style.removeProperty('--slack');
    frame()?.style.removeProperty('min-height');
  }

  function measure(event: Event): void {
    const control = (event as MouseEvent).detail > 0 ? controlOf(event) : null;
    const height = frameHeight();
    pressed = control ? { control, top: control.getBoundingClientRect().top, height } : undefined;
  }

  // Lit has updated by the time that a real click has bubbled up to here.
  function hold(): void {
    if (!pressed) return;
    release();
    const { control, top, height } = pressed;
    const drift = (): number => Math.round(control.getBoundingClientRect().top - top);
    function scrollKeeping(leastHeight: number): void {
      frame()?.style.setProperty('min-height', `${leastHeight}px`);
      scrollBy({ top: drift(), behavior: 'instant' });
    }
    if (!control.isConnected || drift() === 0) return;
    scrollKeeping(height);
    // The end of the page may have been in the way.
    if (drift() > 0) scrollKeeping(frameHeight() + drift());
    const slack = -drift();
    frame()?.style.setProperty('--slack', `${slack}px`);
    if (slack >= 0) return;
    // That hides the top of the element, so it ends when the pointer heads elsewhere.
    const leave = (event: Event): unknown =>
      (event as PointerEvent).pointerType === 'touch' || release();
    control.closest('.stack, figure')?.addEventListener('pointerleave', leave, { once: true });
  }

  root.addEventListener('click', measure, { capture: true });
  root.addEventListener('click', hold);
  for (const type of ['input', 'paste', 'drop'])
    root.addEventListener(type, release, { capture: true });
  root.host.addEventListener('pointercancel', release);
}
