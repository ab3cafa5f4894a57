/**
 * A host page sees every key as pressed on <circle-work>, not in a field, and would take it for one
 * of its shortcuts: in MkDocs, typing "n" turns the page.
 */
export function keepOwnKeys(element: HTMLElement): void {
  function keep(event: KeyboardEvent): void {
    if (event.key === 'Tab' || event.key === 'Escape' || event.ctrlKey || event.metaKey) return;
    const target = event.composedPath()[0] as HTMLElement;
    const isTyped = target.isContentEditable || target.matches('input, textarea, select');
    const isPress = event.key === ' ' && target.matches('button');
    if (isTyped || isPress || event.defaultPrevented) event.stopPropagation();
  }
  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    element.addEventListener(type, keep);
}
