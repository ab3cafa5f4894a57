/** The Python package in this folder: the text of each file, by its name. */
export const followFiles: [name: string, text: string][] = Object.entries(
  import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true }),
);
