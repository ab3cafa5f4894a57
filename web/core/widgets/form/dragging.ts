// A number follows the pointer: up or to the right is more.

/** In pixels: one step, and how far a press may slip and still be a click. */
const stepLength = 9;
const slip = 5;
/** After about so many steps the number runs ahead of the pointer, so that 1000 is in reach. */
const evenSteps = 14;

function stepsIn(pixels: number): bigint {
  const steps = pixels / stepLength;
  return BigInt(Math.trunc(steps * (1 + (steps / evenSteps) ** 4)));
}

/**
 * For a press on a box, its label or its grip. `move` gets the steps from where the number was.
 * In the box itself a sideways drag still selects text, and a finger scrolls the page.
 */
export function startDrag(press: PointerEvent, move: (steps: bigint) => void): void {
  const target = press.target as Element;
  const isInBox = target.matches('input');
  if (press.button !== 0 || (isInBox && press.pointerType === 'touch')) return;
  const dragging = new AbortController();
  let steps: bigint | undefined;

  function follow(event: PointerEvent): void {
    const [right, up] = [event.clientX - press.clientX, press.clientY - event.clientY];
    if (steps === undefined && Math.hypot(right, up) < (isInBox ? 3 * slip : slip)) return;
    if (steps === undefined && isInBox && Math.abs(up) < 3 * Math.abs(right)) {
      dragging.abort();
      return;
    }
    const before = steps ?? 0n;
    steps = stepsIn(right + up);
    if (steps !== before) move(steps);
  }

  function release(event: PointerEvent): void {
    dragging.abort();
    if (steps !== undefined || event.type !== 'pointerup' || !target.matches('.grip')) return;
    const { top, height } = target.getBoundingClientRect();
    move(press.clientY < top + height / 2 ? 1n : -1n);
  }

  const options = { signal: dragging.signal, capture: true };
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
}
