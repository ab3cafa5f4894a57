// Where other people can find the page and the script, as far as that is known without a request.
import { isOwnPage } from '../../../../core/host/place.js';

// Known only while the script first runs. In someone's bundle, the running script is theirs.
const scriptSource =
  import.meta.env.MODE === 'circlework' && document.currentScript?.getAttribute('src');

function reachable(address: string, base?: string): URL | undefined {
  const url = new URL(address, base);
  url.hash = '';
  return /^(https?|file):$/.test(url.protocol) ? url : undefined;
}

const script = scriptSource ? reachable(scriptSource, document.baseURI) : undefined;

/** The page itself or, on someone else's, the index.html that the site keeps beside the script. */
export function pageAddress(): URL | undefined {
  if (isOwnPage) return reachable(location.href);
  return script && new URL('index.html', script);
}

/** Nothing if a page on another site could not load it. */
export function scriptAddress(): string | undefined {
  return script && script.protocol !== 'file:' ? script.origin + script.pathname : undefined;
}

export function isOnThisComputer({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1])$/.test(hostname);
}
