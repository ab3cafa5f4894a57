import { isFramed } from '../../core/host/place.js';
import { allKeys, type Changes, Keys } from '../../core/keys/keys.js';
import { type Entries, formatFragment, linkable, parseFragment } from '../../core/keys/link.js';
import { keepOverReload } from './reload.js';

/** Safari allows 100 changes of the address in 30 seconds. */
const millisecondsBetweenWrites = 350;
/** After a pause this long, more typing in the same field is a new step for Back. */
const millisecondsInOneEdit = 5000;
/** These change how an input is looked at, which Back should not have to step through. */
const viewKeys = ['turn', 'place', 'step', 'lang', 'theme'];

/** A step of the history, kept in history.state. A link that is newly opened has none. */
interface Step {
  fragment: string;
  /** The other modes' keys, which stay out of an address that may be copied. */
  unused: Entries;
}

function stepOf(keys: Keys): Step {
  const used = keys.usedKeys;
  const unused = keys.entries(allKeys().filter((key) => !used.includes(key)));
  return { fragment: formatFragment(keys.entries(used)), unused: linkable(unused) };
}

function record(method: 'pushState' | 'replaceState', step: Step): void {
  try {
    history[method](
      step,
      '',
      location.href.replace(/#.*|$/, () => step.fragment),
    );
  } catch {
    // The browser has had too many changes, or keeps no history here. The page works on.
  }
}

function visitedStep(): Step | undefined {
  return history.state?.fragment === location.hash ? history.state : undefined;
}

/** Keeps the address and the element's attributes in step, both ways. */
export function followAddress(element: Element): void {
  const keys = new Keys(element);
  // A saved file opens on the attributes that it was saved with.
  const saved = new URLSearchParams(keys.entries());
  let shown = new Map(saved);
  let lastEdit: { control: Element | null | undefined; time: number } | undefined;
  let unwritten: Step | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    if (unwritten) record('replaceState', unwritten);
    clearTimeout(timer);
    unwritten = timer = undefined;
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
    const changedKeys = allKeys().filter((key) => keys.get(key) !== (shown.get(key) ?? null));
    shown = new Map(keys.entries());
    if (startsStep(changedKeys)) {
      write(); // the end of the step before
      // A frame shares its history with the host page, whose Back button is not ours to take.
      record(isFramed ? 'replaceState' : 'pushState', stepOf(keys));
    } else {
      unwritten = stepOf(keys);
      timer ??= setTimeout(write, millisecondsBetweenWrites);
    }
  });

  /** `kept` wins over the address. */
  function read(kept: Changes = {}): void {
    const linked = location.hash ? parseFragment(location.hash) : saved;
    const unused = visitedStep()?.unused ?? [];
    const wanted = Object.fromEntries(allKeys().map((key) => [key, linked.get(key)]));
    keys.set({ ...wanted, ...Object.fromEntries(unused), ...kept });
    edits.takeRecords();
    shown = new Map(keys.entries());
    lastEdit = undefined;
    const isAsLinked = keys.usedKeys.every((key) => keys.get(key) === wanted[key]);
    unwritten = isAsLinked ? { fragment: location.hash, unused } : stepOf(keys);
    write();
  }

  edits.observe(element, { attributeFilter: allKeys() });
  // Back and Forward leave the language and the theme as the reader has them; a new link does not.
  addEventListener('popstate', () =>
    read(visitedStep() && { lang: keys.get('lang'), theme: keys.get('theme') }),
  );
  addEventListener('blur', write); // on the way to the address bar
  // Frames share one storage, and each would get the keys of the last.
  read(isFramed ? undefined : keepOverReload(keys));
}
