import { isFramed } from '../../host/place.js';
import { formatFragment, parseFragment, stateOf } from '../../keys/link.js';

/** Browsers refuse address changes that come fast, and some list each one among visited pages. */
const millisecondsBeforeWrite = 300;
/** After a pause this long, more typing in the same field is a new step for Back. */
const millisecondsInOneEdit = 5000;
/** These change how an input is looked at, which Back should not have to step through. */
const viewKeys = ['turn', 'lang', 'theme'];

/** Keeps the address and the element's attributes in step, both ways. */
export function followAddress(element: Element, keys: readonly string[]): void {
  // A saved file opens on the attributes that it was saved with.
  const saved = new URLSearchParams(stateOf(element, keys));
  let shown = saved;
  let lastEdit: { control: Element | null | undefined; time: number } | undefined;
  let unwritten: { fragment: string; isNewStep: boolean } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    if (!unwritten) return;
    const url = location.href.replace(/#.*|$/, () => unwritten?.fragment ?? '');
    // A frame shares its history with the host page, whose Back button is not ours to take.
    const method = unwritten.isNewStep && !isFramed ? 'pushState' : 'replaceState';
    unwritten = undefined;
    try {
      if (url !== location.href) history[method](null, '', url);
    } catch {
      // The browser has had too many changes, or keeps no history here. The page works on.
    }
  }

  /** One step is one choice of a problem, or one run of edits with one control. */
  function startsStep(changedKeys: string[]): boolean {
    if (changedKeys.every((key) => viewKeys.includes(key))) return false;
    const previous = lastEdit;
    lastEdit = { control: element.shadowRoot?.activeElement, time: performance.now() };
    return (
      !previous ||
      previous.control !== lastEdit.control ||
      lastEdit.time - previous.time > millisecondsInOneEdit ||
      changedKeys.includes('problem')
    );
  }

  const edits = new MutationObserver(() => {
    const state = stateOf(element, keys);
    const changedKeys = keys.filter((key) => element.getAttribute(key) !== shown.get(key));
    shown = new URLSearchParams(state);
    const isNewStep = startsStep(changedKeys);
    if (isNewStep) write(); // the end of the step before
    unwritten = { fragment: formatFragment(state), isNewStep };
    clearTimeout(timer);
    if (isNewStep) write();
    else timer = setTimeout(write, millisecondsBeforeWrite);
  });

  function read(): void {
    shown = location.hash ? parseFragment(location.hash) : saved;
    for (const key of keys) {
      const value = shown.get(key);
      if (value === null) element.removeAttribute(key);
      else if (value !== element.getAttribute(key)) element.setAttribute(key, value);
    }
    edits.takeRecords();
    unwritten = lastEdit = undefined;
  }

  edits.observe(element, { attributeFilter: [...keys] });
  addEventListener('hashchange', read);
  // On the way to the address bar, or to a reload.
  for (const type of ['blur', 'beforeunload']) addEventListener(type, write);
  read();
}
