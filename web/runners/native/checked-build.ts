// A C++ program built again with checks, to find the line at fault.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import checks from '../checked/checks.cpp?raw';
import { clangChecks, gccChecks, sourceName } from '../checked/flags.js';
import reading from '../checked/reading.cpp?raw';

const compileSeconds = 120;
const executable = 'checked.exe';

/**
 * Returns the program's path, or nothing if the machine's compilers cannot make it. Clang is tried
 * first, since only it checks narrowing. `flags` are those that the plain build took.
 */
export function buildChecked(cwd: string, flags: string[], linking: string[]): string | undefined {
  const succeeds = (tool: string, args: string[]): boolean =>
    spawnSync(tool, args, { cwd, timeout: compileSeconds * 1000 }).status === 0;
  writeFileSync(join(cwd, 'checks.cpp'), checks);
  writeFileSync(join(cwd, 'reading.cpp'), reading);
  const compilers = Object.entries({ 'clang++': clangChecks, 'g++': gccChecks });
  for (const [tool, names] of compilers) {
    const recovered = names.filter((name) => name !== 'return');
    const checking = [
      `-fsanitize=${names}`,
      `-fsanitize-recover=${recovered}`,
      '-D_GLIBCXX_DEBUG',
      '-gdwarf-4',
    ];
    // Linked apart, or the compiler would ask for the sanitizer's library.
    const isBuilt =
      succeeds(tool, [...flags, ...checking, '-c', sourceName, '-o', 'checked.o']) &&
      succeeds(tool, [
        '-w',
        '-std=gnu++17',
        'checked.o',
        'checks.cpp',
        'reading.cpp',
        '-no-pie',
        '-o',
        executable,
        ...linking,
      ]);
    if (isBuilt) return join(cwd, executable);
  }
  return undefined;
}

/** Gives nothing where addr2line is not installed. */
export function symbolize(program: string, addresses: string[]): string {
  return (
    spawnSync('addr2line', ['-i', '-e', program, ...addresses], { encoding: 'utf8' }).stdout ?? ''
  );
}
