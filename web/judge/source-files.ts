import type { Source } from './runner.js';

const languages = new Map<string, Source['writtenIn']>([
  ['py', 'python'],
  ['cpp', 'cpp'],
  ['cc', 'cpp'],
  ['cxx', 'cpp'],
  ['pas', 'pascal'],
  ['java', 'java'],
]);

/** Notepad and messengers add .txt to a name. */
export const sourceEnding = /\.(\w+?)(?:\.txt)?$/i;

export function languageOfFile(path: string): Source['writtenIn'] | undefined {
  return languages.get(sourceEnding.exec(path)?.[1]?.toLowerCase() ?? '');
}
