// A link's fragment. Unlike a query string, it keeps + for a plus, as in k=10^9+7.

export function parseFragment(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, '').replaceAll('+', '%2B'));
}

export function formatFragment(entries: [key: string, value: string][]): string {
  const query = new URLSearchParams(entries).toString();
  return `#${query.replaceAll('+', '%20').replaceAll('%2B', '+').replaceAll('%2C', ',')}`;
}
