// A source file made into a program, as a judge would make it.
import { isUtf8 } from 'node:buffer';
import { existsSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { decodeFile } from '../../engine/decode.js';
import type { Engine } from '../../engine/engine.js';
import type { NotCompiled } from '../../judge/runner.js';
import { type Compiling, refusalOf } from '../refusal.js';
import type { Program } from './command-runner.js';
import { scratchFolder } from './scratch.js';
import { toolchains } from './toolchains.js';
import { firstWorking, runTool } from './tools.js';

const toolchainOf = (path: string): (typeof toolchains)[string] | undefined =>
  toolchains[extname(path).toLowerCase()];

/** A name with a space that is no file is more likely a whole command in one pair of quotes. */
export function isSourceFile(path: string): boolean {
  return toolchainOf(path) !== undefined && (!path.includes(' ') || existsSync(path));
}

/** Throws if the file is no source, or its language is not installed. */
export async function compile(
  engine: Engine,
  path: string,
  bytes: Uint8Array,
): Promise<Program | NotCompiled> {
  const toolchain = toolchainOf(path);
  if (!toolchain) throw new Error(`${path} is not one of ${Object.keys(toolchains).join(', ')}`);
  const source = decodeFile(engine, bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1251');
  const { tools, versionFlag, writtenIn } = toolchain;
  const tool = await firstWorking(tools, (name) => [name, versionFlag]);
  if (!tool)
    throw new Error(
      `cannot judge ${path}: ${tools.join(' or ')} is not installed, or is not on PATH`,
    );

  const folder = scratchFolder();
  const { compiler, fileName, builds, program } = await toolchain.recipe(tool, folder, source);
  let failure: Compiling = { compiler, source, verdict: 'unjudged', errors: '' };
  // The file's own bytes come first. A compiler refuses some that Notepad saves, such as UTF-16.
  for (const content of Buffer.from(source).equals(bytes) ? [bytes] : [bytes, source]) {
    writeFileSync(join(folder, fileName), content);
    for (const args of builds) {
      const { verdict, output, error } = await runTool([tool, ...args], folder);
      if (verdict === 'passed')
        return {
          ...program(args),
          isOurs: true,
          source: { code: source, writtenIn },
          printed: error,
        };
      const compiling = { compiler, source, verdict, errors: output + error };
      if (verdict !== 'crashed') return refusalOf(compiling);
      if (args === builds[0]) failure = compiling;
    }
  }
  return refusalOf(failure);
}
