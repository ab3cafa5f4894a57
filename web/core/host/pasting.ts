export function hasLines(text: string): boolean {
  return /[\r\n\v\f\u0085\u2028\u2029]/.test(text.trim());
}

/** The events that bring text into a box. A phone's keyboard pastes with no paste event. */
const arrivals = ['paste', 'drop', 'beforeinput'] as const;
export type Arrival = ClipboardEvent | DragEvent | InputEvent;

/** Empty for ordinary typing. */
export function arrivingText(event: Arrival): string {
  if ('clipboardData' in event) return event.clipboardData?.getData('text') ?? '';
  if (!('inputType' in event)) return event.dataTransfer?.getData('text') ?? '';
  return event.inputType === 'insertText' && hasLines(event.data ?? '') ? (event.data ?? '') : '';
}

/**
 * A one-line box joins pasted lines with spaces, so "3⏎100" would be read as the number 3 100. With
 * the line ends made visible, whatever reads the box refuses it.
 */
export function keepLinesApart(element: HTMLElement): void {
  function mark(event: Arrival): void {
    const [box] = event.composedPath();
    const text = arrivingText(event);
    const isOneLine = box instanceof HTMLInputElement && box.type === 'text' && !box.readOnly;
    if (event.defaultPrevented || !isOneLine || !hasLines(text)) return;
    event.preventDefault();
    const marked = text.trim().replace(/[\r\n]+/g, '⏎');
    box.setRangeText(marked, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }
  for (const type of arrivals) element.addEventListener(type, mark);
}
