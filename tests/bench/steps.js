import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';
import { median, spell, table, timed } from './measure.js';

const huge = 10n ** 18n;
/** As in cpp/base/work.cpp. */
const stepsBetweenReports = 2e6;
const largest = 2n ** 64n - 1n;

/** The library does not tell its estimates, so this takes the engine from the source. */
async function loadEngine() {
  const { module } = await runnerImport('./web/core/engine/engine.ts');
  return module.startEngine(await WebAssembly.compile(readFileSync('build/release/core.wasm')));
}

/** Each job is a name and a call that runs to the end of its game. */
function jobsOf(engine) {
  const named = (call, n, k) => `\`${call}\`, n = ${spell(n)}, k = ${spell(k)}`;
  const survivor = (n, k) => [named('survivor', n, k), () => engine.josephusSurvivor(n, k)];
  const order = (n, k) => [
    named('order', n, k),
    () => engine.countingOrder(n, 1n, 1n, String(k), () => true),
  ];
  function eaten(n, k, ranges) {
    const last = engine.josephusSurvivor(n - 1n, k) + 1n;
    const others = Array.from(
      { length: ranges - 1 },
      (_, i) => (n / BigInt(ranges)) * BigInt(i + 1),
    );
    const liked = BigUint64Array.from([last, ...others].flatMap((sweet) => [sweet, sweet]));
    const call = () => equal(engine.sweetsEaten(n, k, liked, false), n);
    return [`${named('eaten', n, k)}, ${spell(ranges)} liked`, call];
  }
  return [
    survivor(huge, 10n ** 7n),
    ...[10n ** 9n, 10n ** 15n, largest].map((k) => survivor(10n ** 8n, k)),
    ...[3n, 1000n, largest].map((k) => order(10n ** 7n, k)),
    eaten(huge, 10n ** 6n, 1),
    eaten(huge, 30_000n, 1000),
    eaten(huge, 1000n, 100_000),
    eaten(10n ** 8n, 10n ** 9n, 1),
    eaten(10n ** 8n, largest, 1),
    eaten(10n ** 7n, largest, 100_000),
  ];
}

/** The time of a step in each method, which is what the limit on work rests on. */
export async function steps() {
  const engine = await loadEngine();
  const row = table('The time of a step', 'Job', 'ns');
  const times = jobsOf(engine).map(([job, call]) => {
    const runs = [0, 1, 2].map(() => {
      let counted = 0;
      engine.supervision.progress = () => {
        counted += stepsBetweenReports;
      };
      return (timed(call).time * 1e6) / counted;
    });
    row(job, median(runs).toFixed(1));
    return median(runs);
  });
  console.log(
    `\nThe dearest is ${(Math.max(...times) / Math.min(...times)).toFixed(1)}× the cheapest.`,
  );
}
