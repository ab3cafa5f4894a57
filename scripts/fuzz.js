import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFlags } from './compile.js';
import { cppFilesIn } from './lint.js';
import { announce, root, run } from './setup/shell.js';
import { setUpClangTool } from './setup/toolchain.js';

/**
 * libFuzzer has no wasm port, so the reader alone is built for this machine.
 * @param {import('./setup/toolchain.js').Toolchain} tools
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export async function fuzz(tools, [seconds = '180']) {
  const compiler = await setUpClangTool('clang++');
  const folder = join(root, 'build', 'fuzz');
  mkdirSync(join(folder, 'corpus'), { recursive: true });
  const sources = [
    ...cppFilesIn('cpp/base', 'cpp/text', 'tests/fuzz').filter((file) => file.endsWith('.cpp')),
    ...cppFilesIn('cpp/ring').filter((file) => file.endsWith('frame.cpp')),
    ...cppFilesIn('cpp/problems').filter((file) => file.endsWith('input.cpp')),
  ];
  announce('Compiling the fuzzer');
  await run(compiler, [
    ...['-O1', '-g', '-fsanitize=fuzzer,address,undefined', '-fno-sanitize-recover=all'],
    '-fsanitize-address-use-after-return=never', // it makes each exception take a millisecond
    ...(await sourceFlags(tools)),
    ...[...sources, '-o', join(folder, 'reader')],
  ]);
  const dictionary = join(root, 'tests', 'fuzz', 'reader.dict');
  const limits = [`-max_total_time=${seconds}`, '-max_len=200', '-len_control=0', '-timeout=2'];
  await run(join(folder, 'reader'), ['corpus', `-dict=${dictionary}`, ...limits], {
    cwd: folder,
    stdio: 'inherit',
  });
}
