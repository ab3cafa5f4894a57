import type { Source } from './runner.js';

const dialects = new Map<string, Source['writtenIn']>([
  ['py', 'python'],
  ['cpp', 'cpp'],
  ['cc', 'cpp'],
  ['cxx', 'cpp'],
  ['pas', 'pascal'],
  ['java', 'java'],
]);

/** Notepad and messengers add .txt to a name. */
export const sourceExtension = /\.(\w+?)(?:\.txt)?$/i;

export function dialectOfFile(path: string): Source['writtenIn'] | undefined {
  return dialects.get(sourceExtension.exec(path)?.[1]?.toLowerCase() ?? '');
}
