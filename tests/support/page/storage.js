/** An init script, for a browser that is set to keep no site's data. */
export function refuseStorage() {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('refused', 'SecurityError');
      },
    });
  }
}

export function fillLocalStorage() {
  for (let size = 2 ** 22, i = 0; size > 0; i++) {
    try {
      localStorage.setItem(`${i}`, 'x'.repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

/** The browser itself then has no room for the site's database. Call it before the first write. */
export async function fillDatabase(page, { url: origin }) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => devTools.send('Storage.overrideQuotaForOrigin', { origin });
}
