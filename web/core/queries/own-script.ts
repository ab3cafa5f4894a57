/** The function that scripts/classic-script.js puts round circlework.js. */
declare const circleworkScript: () => void;

/**
 * The text of circlework.js, which is also its own worker and goes into saved files. It is not
 * fetched, because a file, a sandbox and another origin all forbid that.
 */
export async function ownScript(): Promise<string> {
  return import.meta.env.MODE === 'circlework'
    ? `(${circleworkScript})()`
    : (await import('virtual:circlework.js')).default;
}
