import { equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';

export const folder = 'build/bench';

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function milliseconds(time) {
  return `${time.toFixed(time < 10 ? 1 : 0)} ms`;
}

export function spell(number) {
  const names = { 200000: '2·10^5', 1000000007: '10^9+7', '18446744073709551615': '2^64−1' };
  const digits = String(number);
  return names[digits] ?? (/^10{4,}$/.test(digits) ? `10^${digits.length - 1}` : digits);
}

/** Prints a Markdown table's head, and returns the function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
  return row;
}

export function buildBaselines() {
  const compiler = process.env.CXX ?? 'g++';
  mkdirSync(folder, { recursive: true });
  const args = ['-std=c++20', '-O2', 'tests/bench/baselines.cpp', '-o', `${folder}/baselines`];
  try {
    execFileSync(compiler, args, { stdio: 'inherit' });
  } catch {
    console.error(`${compiler} could not build the baselines. Install g++, or set CXX.`);
    process.exit(1);
  }
  return execFileSync(compiler, ['--version'], { encoding: 'utf8' }).split('\n')[0];
}

function digest(result) {
  if (typeof result === 'bigint') return String(result);
  return String(result.reduce((hash, person) => (Math.imul(hash, 31) + person) >>> 0, 0));
}

export function timed(call) {
  globalThis.gc(); // or one run pays for freeing the result of the last
  const start = performance.now();
  const result = call();
  return { time: performance.now() - start, result };
}

/** The two take turns, so that a slow spell of the machine falls on both. */
export function race(call, baseline, runs) {
  const ours = [];
  const theirs = [];
  for (let run = 0; run < runs; run++) {
    const { time, result } = timed(call);
    const output = execFileSync(`${folder}/baselines`, baseline.map(String), { encoding: 'utf8' });
    const [nativeTime, answer] = output.trim().split(' ');
    equal(digest(result), answer, `the answers differ for ${baseline.join(' ')}`);
    ours.push(time);
    theirs.push(Number(nativeTime));
  }
  return { wasm: median(ours), native: median(theirs) };
}

/** From a click on this part until the Stop button has gone. */
export function timeOfPress(page, part) {
  return page.locator(`[part=${part}]`).evaluate(async (button) => {
    const root = button.getRootNode();
    const start = performance.now();
    button.click();
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (root.querySelector('progress'));
    return performance.now() - start;
  });
}
