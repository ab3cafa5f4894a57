/** Whether this is index.html or a one-file copy of it, and not someone's page with the script. */
export const isOwnPage = document.documentElement.hasAttribute('data-circlework-page');

export const isFramed = window.parent !== window;
