// Keeps the address and the page's one <circle-work> in step.
import { longText } from './core/long-text.js';
import { pickLanguage } from './i18n/language.js';
import { formatFragment, parseFragment } from './link.js';

/** Browsers refuse or ignore address changes that come faster. */
const millisecondsBetweenWrites = 350;
const settingKeys = ['problem', 'lang', 'theme'];

function follow(element: Element, keys: string[]): void {
  let pause: ReturnType<typeof setTimeout> | undefined;
  let isBehind = false;

  function showSettings(): void {
    const tags = [element.getAttribute('lang'), ...navigator.languages];
    document.documentElement.lang = pickLanguage(tags);
    document.documentElement.style.colorScheme = element.getAttribute('theme') ?? '';
  }

  function currentFragment(): string {
    const entries = keys
      .filter((key) => element.hasAttribute(key))
      .map((key): [string, string] => [key, element.getAttribute(key) ?? '']);
    // Half an input would open as another input, so one that does not fit is left out whole.
    const fits = entries.every(([, value]) => value.length <= longText);
    const blank = entries.map(([key, value]): [string, string] => [
      key,
      settingKeys.includes(key) ? value : '',
    ]);
    return formatFragment(fits ? entries : blank);
  }

  function writeLink(): void {
    showSettings();
    isBehind = pause !== undefined;
    if (isBehind) return;
    pause = setTimeout(() => {
      pause = undefined;
      if (isBehind) writeLink();
    }, millisecondsBetweenWrites);
    history.replaceState(null, '', new URL(currentFragment(), location.href));
  }

  const edits = new MutationObserver(writeLink);

  function readLink(): void {
    const link = parseFragment(location.hash);
    for (const key of keys) {
      const value = link.get(key);
      if (value === null) element.removeAttribute(key);
      else element.setAttribute(key, value);
    }
    edits.takeRecords();
    isBehind = false;
    showSettings();
  }

  edits.observe(element, { attributeFilter: keys });
  addEventListener('hashchange', readLink);
  readLink();
}

void customElements.whenDefined('circle-work').then((definition) => {
  const element = document.querySelector('circle-work');
  const { observedAttributes } = definition as unknown as { observedAttributes: string[] };
  if (element) follow(element, observedAttributes);
});
