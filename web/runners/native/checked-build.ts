// A C++ program built again with checks, to find the line at fault.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import checks from '../checked/checks.cpp?raw';
import { clangChecks, gccChecks } from '../checked/flags.js';
import reading from '../checked/reading.cpp?raw';
import { sourceName } from '../rules.js';
import type { Command } from './execute.js';
import { runTool } from './tools.js';

const executable = 'checked.exe';

/**
 * Returns the program's path, or nothing if the machine's compilers cannot make it. Clang is tried
 * first, since only it checks narrowing. `flags` are those that the plain build took.
 */
export async function buildChecked(
  folder: string,
  flags: string[],
  linking: string[],
): Promise<string | undefined> {
  const succeeds = async (...command: Command): Promise<boolean> =>
    (await runTool(command, folder)).verdict === 'passed';
  const handlers = { 'checks.cpp': checks, 'reading.cpp': reading };
  for (const [name, text] of Object.entries(handlers)) writeFileSync(join(folder, name), text);
  const linked = ['checked.o', ...Object.keys(handlers), '-no-pie', '-o', executable, ...linking];
  for (const [tool, names] of Object.entries({ 'clang++': clangChecks, 'g++': gccChecks })) {
    const checking = [
      `-fsanitize=${names}`,
      `-fsanitize-recover=${names.filter((name) => name !== 'return')}`,
      ...['-O0', '-D_GLIBCXX_DEBUG', '-gdwarf-4'],
    ];
    // Linked apart, or the compiler would ask for the sanitizer's library.
    const isBuilt =
      (await succeeds(tool, ...flags, ...checking, '-c', sourceName, '-o', 'checked.o')) &&
      (await succeeds(tool, '-w', '-std=gnu++17', ...linked));
    if (isBuilt) return join(folder, executable);
  }
  return undefined;
}

/** Gives nothing where addr2line is not installed. */
export async function symbolize(program: string, addresses: string[]): Promise<string> {
  return (await runTool(['addr2line', '-i', '-e', program, ...addresses])).output;
}
