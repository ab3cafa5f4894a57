// circlework.js in a window. On someone else's page it defines the element and the library, and does no more.
import { keepForOffline } from './offline.js';
import '../define-element.js';
import { isFramed, isOwnPage, isPackage, scriptSource } from '../../core/host/place.js';
import { Keys } from '../../core/keys/keys.js';
import { CircleworkError, load } from '../library/index.js';
import { followAddress } from './address.js';
import { serveFrame } from './frame.js';

function followSettings(element: Element): void {
  const root = document.documentElement;
  function show(): void {
    root.lang = new Keys(element).language;
    root.style.colorScheme = element.getAttribute('theme') ?? '';
  }
  new MutationObserver(show).observe(element, { attributeFilter: ['lang', 'theme'] });
  show();
}

Object.assign(window, { circlework: { load, CircleworkError } });

const element = isOwnPage && document.querySelector('circle-work');
if (element) {
  // A course adds what it likes to a package's address, which must not change the task.
  if (!isPackage) followAddress(element);
  // Of our own pages, only index.html is not a package and has the script beside it.
  if (!isPackage && scriptSource) keepForOffline().catch(() => {});
  followSettings(element);
  if (isFramed) serveFrame(element);
}
