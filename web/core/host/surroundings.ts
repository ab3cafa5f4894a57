// What an element takes from someone else's page: its language, and whether it is dark.
import { isOwnPage } from './place.js';

/** From the nearest outwards, through shadow roots too. */
function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Our own page has no language but the element's. */
export function languageRound(element: Element): string | null | undefined {
  if (isOwnPage) return undefined;
  return ancestorsOf(element)
    .find((one) => one.hasAttribute('lang'))
    ?.getAttribute('lang');
}

let pixel: CanvasRenderingContext2D | null | undefined;

/** A canvas reads a colour in any notation. */
function isLight(colour: string): boolean {
  pixel ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!pixel) return false;
  pixel.fillStyle = colour;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/** Many dark pages declare no colour scheme, but all of them have light text. */
export function isDarkRound(element: Element): boolean {
  const [parent] = ancestorsOf(element);
  if (isOwnPage || !parent) return matchMedia('(prefers-color-scheme: dark)').matches;
  const { colorScheme, color } = getComputedStyle(parent);
  return /^(only )?dark( only)?$/.test(colorScheme) || isLight(color);
}

/** Calls `changed` whenever the page may have got another language, scheme, font or scale. */
export function watchSurroundings(
  element: Element,
  changed: () => void,
  signal: AbortSignal,
): void {
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed, { signal });
  if (isOwnPage) return;
  const ancestors = ancestorsOf(element);
  const observer = new MutationObserver(changed);
  for (const one of ancestors) observer.observe(one, { attributes: true });
  signal.addEventListener('abort', () => observer.disconnect());
  for (const type of ['load', 'resize']) addEventListener(type, changed, { signal });
  // A page may fade from one scheme to the other.
  const faded = ({ target }: Event): unknown => ancestors.includes(target as Element) && changed();
  addEventListener('transitionend', faded, { signal });
}
