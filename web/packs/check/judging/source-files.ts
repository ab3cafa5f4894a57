import { decodeFile } from '../../../core/engine/decode.js';
import type { JudgeEngine } from '../../judge/engine.js';
import type { Source } from './runner.js';

const dialects = new Map<string, Source['writtenIn']>([
  ['py', 'python'],
  ['cpp', 'cpp'],
  ['cc', 'cpp'],
  ['cxx', 'cpp'],
  ['pas', 'pascal'],
  ['java', 'java'],
]);

/** Of a program that is handed in. */
export const maxProgramBytes = 64 * 1024;

/** Notepad and messengers add .txt to a name. */
export const sourceExtension = /\.(\w+?)(?:\.txt)?$/i;

export function dialectOfFile(path: string): Source['writtenIn'] | undefined {
  return dialects.get(sourceExtension.exec(path)?.[1]?.toLowerCase() ?? '');
}

/** The comment by which a Python file names its code page, as IDLE writes it on a Russian Windows. */
const declaration = /^(?:.*\r?\n)?[ \t]*#.*coding[:=][ \t]*(cp1251|windows-1251|cp866|koi8-r)\b/i;

/** Bad bytes do no harm in a comment or a prompt. In a name, they leave the program without a score. */
export function sourceOf(
  engine: JudgeEngine,
  bytes: Uint8Array,
  writtenIn: Source['writtenIn'],
): Source {
  const text = decodeFile(engine, bytes);
  const declared = writtenIn === 'python' && declaration.exec(text)?.[1];
  return { code: declared ? decodeFile(engine, bytes, declared) : text, writtenIn };
}
