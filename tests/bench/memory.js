import { execFileSync } from 'node:child_process';
import { median, milliseconds, spell, table } from './measure.js';

/** In a process of its own, since neither a heap nor a peak ever goes down. */
function measure(n, k) {
  const script = `
    import { loadWatched } from './tests/support/watched-load.js';
    const { josephus, heapBytes } = await loadWatched();
    for (let i = 0; i < 100; i++) josephus.order({ n: 5000, k: ${k} });
    const [heap, resident, start] = [heapBytes(), process.memoryUsage.rss(), performance.now()];
    const { byteLength } = josephus.order({ n: ${n}, k: ${k} });
    const time = performance.now() - start;
    const peak = process.resourceUsage().maxRSS * 1024;
    console.log(JSON.stringify([time, heapBytes() - heap + byteLength, peak - resident]));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

export function memory() {
  const columns = [
    'n',
    'k',
    'Time',
    'Heap and result, bytes an item',
    'Process peak, bytes an item',
  ];
  const row = table('Memory of `order`', ...columns);
  for (const n of [1e6, 1e7]) {
    for (const k of [3, 1000]) {
      const runs = Array.from({ length: 5 }, () => measure(n, k));
      const [time, ...bytes] = [0, 1, 2].map((i) => median(runs.map((run) => run[i])));
      row(spell(n), k, milliseconds(time), ...bytes.map((total) => (total / n).toFixed(1)));
    }
  }
}
