// Where other people can find the page and the script, as far as that is known without a request.
import { isOwnPage, scriptSource } from './place.js';

function reachable(address: string): URL | undefined {
  const url = new URL(address);
  url.hash = '';
  return /^(https?|file):$/.test(url.protocol) ? url : undefined;
}

const script = scriptSource ? reachable(scriptSource) : undefined;

/** The page itself or, on someone else's, the index.html that the site keeps beside the script. */
export function pageAddress(): URL | undefined {
  if (isOwnPage) return reachable(location.href);
  return script && new URL('index.html', script);
}

/** The address for a tag on another site. Undefined if the script is on a disk or inside this page. */
export function scriptAddress(): string | undefined {
  return script && script.protocol !== 'file:' ? script.origin + script.pathname : undefined;
}

export function isOnThisComputer({ protocol, hostname }: URL): boolean {
  return protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1])$/.test(hostname);
}
