import { createReadStream } from 'node:fs';
import { decodeFile } from '../../core/engine/decode.js';
import type { Engine } from '../../core/engine/engine.js';
import { ProgressLine } from './progress-line.js';

/** Stops just past the limit, which is enough to refuse an endless stream. */
export async function readInput(file: string, maxBytes: number): Promise<Uint8Array> {
  if (file === '-' && process.stdin.isTTY) {
    const keys = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
    process.stderr.write(`Type the input, then ${keys}.\n`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw new Error(`cannot read ${file}: ${(error as Error).message}`);
  }
  return Buffer.concat(chunks);
}

export async function solve(engine: Engine, problem: string, file: string): Promise<string> {
  engine.requireProblem(problem); // before waiting for standard input
  const text = decodeFile(engine, await readInput(file, engine.maxTextBytes));
  const line = new ProgressLine(process.stderr);
  engine.supervision.progress = (share) => line.show(share);
  try {
    return engine.solve(problem, text);
  } finally {
    line.clear();
  }
}
