// A program built again with checks, to find the line at fault.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fill } from '../checked/faults.js';
import { clangChecks, clangWarnings, gccChecks, gccWarnings } from '../checked/flags.js';
import { sourceName } from '../rules.js';
import { firstWorking, runTool } from './tools.js';

const handlers = import.meta.glob<string>('../checked/*.cpp', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export interface Rebuilt {
  path: string;
  /** By the compiler. */
  printed: string;
}

/** g++ has the first since 12. Clang asks for the second until 16. */
function fillFlags(fill: Fill): string[] {
  const flag = `-ftrivial-auto-var-init=${fill}`;
  const consent = '-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang';
  return [flag, `${flag} ${consent}`];
}

/**
 * Nothing if the machine's compilers cannot make it. Clang is tried first, since only it checks
 * narrowing. `flags` are those that the plain build took.
 */
export async function rebuildCpp(
  folder: string,
  flags: string[],
  linking: string[],
  fill: Fill,
): Promise<Rebuilt | undefined> {
  const path = join(folder, `${fill}.exe`);
  const all = join(folder, 'handlers.cpp');
  writeFileSync(all, Object.values(handlers).join('\n'));
  for (const [tool, names, warnings] of [
    ['clang++', clangChecks, clangWarnings],
    ['g++', gccChecks, gccWarnings],
  ] as const) {
    const filling = await firstWorking(fillFlags(fill), (choice) => [
      tool,
      ...[...choice.split(' '), '-E', '-xc++', '-'],
    ]);
    const checking = [
      `-fsanitize=${names}`,
      `-fsanitize-recover=${names.filter((name) => name !== 'return')}`,
      ...['-O0', '-D_GLIBCXX_DEBUG', '-gdwarf-4', ...warnings, ...(filling?.split(' ') ?? [])],
      ...(process.platform === 'linux' ? ['-fstack-clash-protection'] : []),
    ];
    const compiled = await runTool(
      [tool, ...flags, ...checking, '-c', sourceName, '-o', 'checked.o'],
      folder,
    );
    if (compiled.verdict !== 'ended') continue;
    // Linked apart, or the compiler would ask for the sanitizer's library.
    const object = `${tool}.o`;
    if (!existsSync(join(folder, object)))
      await runTool([tool, '-w', '-std=gnu++17', '-c', all, '-o', object], folder);
    const linked = await runTool(
      [tool, 'checked.o', object, '-no-pie', '-o', path, ...linking],
      folder,
    );
    if (linked.verdict === 'ended') return { path, printed: compiled.error };
  }
  return undefined;
}

/** With checks of ranges and of overflow. Each t of -gt chooses the next filling, and the fourth is 0. */
export async function rebuildPascal(
  folder: string,
  args: string[],
  fill: Fill,
): Promise<Rebuilt | undefined> {
  const path = join(folder, `${fill}.exe`);
  const checking = ['-O-', '-Cro', '-vw', fill === 'zero' ? '-gtttt' : '-gt', `-o${path}`];
  const { verdict, output } = await runTool(['fpc', ...args, ...checking], folder);
  return verdict === 'ended' ? { path, printed: output } : undefined;
}

/** Gives nothing where addr2line is not installed. */
export async function symbolize(program: string, addresses: string[]): Promise<string> {
  return (await runTool(['addr2line', '-i', '-e', program, ...addresses])).output;
}
