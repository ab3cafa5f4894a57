/** Whether this is index.html or a one-file copy of it, and not someone's page with the script. */
export const isOwnPage = document.documentElement.hasAttribute('data-circlework-page');

/** Whether this is the page of a SCORM package. */
export const isPackage = isOwnPage && document.documentElement.hasAttribute('data-scorm');

export const isFramed = window.parent !== window;

/** The address of circlework.js. Empty if that is inside the page, or inside someone's bundle. */
export const scriptSource = (import.meta.env.MODE === 'circlework' && classicScript.tag?.src) || '';

/** The script's folder, if that is on the page's own site. A sandbox's or a file's origin is "null". */
function findFolder(): string | undefined {
  const address = import.meta.env.DEV ? location.href : scriptSource;
  const isOwn = address.startsWith('http') && new URL(address).origin === self.origin;
  return isOwn ? new URL('.', address).href : undefined;
}

/** Where python/ and cpp/ would be. */
export const siteFolder = findFolder();
