// A source file made into a program, as a judge would make it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NotCompiled, Source } from '../../judging/runner.js';
import { type Compiling, refusalOf } from '../refusal.js';
import type { Program } from './command-runner.js';
import { scratchFolder } from './scratch.js';
import { toolchains } from './toolchains.js';
import { firstWorking, runTool } from './tools.js';

/** `bytes` are those of its file. Throws if its dialect is not installed. */
export async function compile(
  { code: source, writtenIn }: Source,
  bytes: Uint8Array = Buffer.from(source),
): Promise<Program | NotCompiled> {
  const toolchain = toolchains[writtenIn];
  const { tools, versionFlag } = toolchain;
  const tool = await firstWorking(tools, (name) => [name, versionFlag]);
  if (!tool) throw new Error(`${tools.join(' or ')} is not installed, or is not on PATH`);

  const folder = scratchFolder();
  // No compiler reads UTF-16, whose byte order mark begins with FE or FF.
  const saved = (bytes[0] ?? 0) >= 0xfe ? Buffer.from(source) : bytes;
  const { compiler, fileName, text, builds, program } = await toolchain.recipe(tool, folder, saved);
  let failure: Compiling = { compiler, source, verdict: 'unjudged', errors: '' };
  writeFileSync(join(folder, fileName), text ?? saved);
  for (const args of builds) {
    const { verdict, output, error } = await runTool([tool, ...args], folder);
    if (verdict === 'ended')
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
  return refusalOf(failure);
}
