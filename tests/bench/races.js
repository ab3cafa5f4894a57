import { equal } from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { load } from 'circlework';
import { folder, median, milliseconds, race, spell, table, timed } from './measure.js';

const { josephus, ring, solve, sweets } = await load();
const n = 10 ** 7;
const huge = 10n ** 18n;

function raceTable(title) {
  const row = table(title, 'Job', 'wasm', 'Native', 'Ratio', 'Floor');
  return (job, floor, call, baseline, runs) => {
    const { wasm, native } = race(call, baseline, runs);
    const verdict = floor ? `${floor}×${native / wasm < floor ? ' MISSED' : ''}` : '';
    row(job, milliseconds(wasm), milliseconds(native), `${(native / wasm).toFixed(1)}×`, verdict);
  };
}

function raceOrder(add, people, k, floor, runs, baseline = 'fenwick') {
  const job = `\`order\`, n = ${spell(people)}, k = ${spell(k)}${baseline === 'fenwick' ? '' : ', GNU tree'}`;
  add(job, floor, () => josephus.order({ n: people, k }), [baseline, people, k], runs);
}

/** Strings that do and do not allow a short cut from the end. */
function likedStrings(k) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  const half = Buffer.alloc(n).map(() => 48 + (random() & 1));
  const early = Buffer.alloc(n, '0');
  for (const person of josephus.order({ n: n - 1, k }).subarray(0, 0.9 * n)) early[person] = 49;
  return { 'a random half liked': half, 'the first 90% to go liked': early };
}

export function floors() {
  const add = raceTable('Against native code');
  raceOrder(add, 200_000, 1e9 + 7, 5, 15);
  raceOrder(add, 200_000, 1e9 + 7, 0, 15, 'gnu-tree');
  const survivor = () => josephus.survivor({ n: huge, k: 1e6 });
  add('`survivor`, n = 10^18, k = 10^6', 5, survivor, ['survivor', huge, 1e6], 15);
  for (const k of [3, 1000]) {
    for (const [name, bits] of Object.entries(likedStrings(k))) {
      const file = `${folder}/bits.txt`;
      writeFileSync(file, bits);
      const text = Buffer.from(`1\n${n} ${k}\n${bits}\n`).toString();
      const job = `\`sweets\`, 10^7 characters, k = ${k}, ${name}`;
      add(job, 5, () => BigInt(solve('sweets', text)), ['sweets', n, k, file], 5);
    }
  }
}

export function counts() {
  const add = raceTable('`ring.order`, n = 10^6');
  const lists = {
    '3, −2': [3n, -2n],
    '2, 3, 5': [2n, 3n, 5n],
    '10^9+7, −998244353': [10n ** 9n + 7n, -998244353n],
    '1000 counts of up to 100': randomCounts(100n),
    '75, −76': [75n, -76n],
    '1000, −1000': [1000n, -1000n],
    '1000 counts of up to 1000': randomCounts(1000n),
    '1000 counts of up to 10^18': randomCounts(huge),
  };
  for (const [name, steps] of Object.entries(lists))
    add(name, 5, () => ring.order({ n: 1e6, steps }), ['changing', 1e6, steps.join(' ')], 15);

  const row = table('One count, backwards from the middle', 'Job', '`ring`', '`josephus`');
  const time = (call) => milliseconds(median(Array.from({ length: 9 }, () => timed(call).time)));
  const backwards = (people, k) => ({ n: people, start: BigInt(people) / 2n, steps: [-k] });
  for (const k of [2, 1000, 1e9 + 7]) {
    const calls = [() => ring.order(backwards(n, k)), () => josephus.order({ n, k })];
    row(`The order, n = 10^7, k = ${spell(k)}`, ...calls.map(time));
  }
  const last = () => ring.leaver({ ...backwards(huge, 1e6), m: huge });
  row(
    'The last, n = 10^18, k = 10^6',
    time(last),
    time(() => josephus.survivor({ n: huge, k: 1e6 })),
  );
}

/** Of either sign, and always the same. */
function randomCounts(most) {
  let seed = 1n;
  return Array.from({ length: 1000 }, () => {
    seed = BigInt.asUintN(64, seed * 6364136223846793005n + 1442695040888963407n);
    return (((seed >> 2n) % most) + 1n) * (seed >> 63n ? -1n : 1n);
  });
}

function growth() {
  const runs = [0, 1, 2, 3, 4].map(() =>
    [5e6, 5e7].map((people) => timed(() => josephus.order({ n: people, k: 1e9 })).time),
  );
  const [small, large] = [0, 1].map((size) => median(runs.map((times) => times[size])));
  const row = table('`order` across n, k = 10^9', 'n = 5·10^6', 'n = 5·10^7', 'Ratio', 'Ceiling');
  const verdict = large / small > 15 ? '15× MISSED' : '15×';
  row(milliseconds(small), milliseconds(large), `${(large / small).toFixed(1)}×`, verdict);
}

export function sweep() {
  const add = raceTable('`order` across k');
  // These spend most of their time getting the result's memory, which varies from run to run.
  for (const k of [1, 2, 3, 10]) raceOrder(add, n, k, 15, 15);
  for (const k of [50, 100, 115, 1000, 2e4, 3e4, 1e7, 1e9 + 7, 1e13, 2n ** 64n - 1n]) {
    raceOrder(add, n, k, 15, 5);
  }
  growth();

  const row = table(
    'One answer across k, n = 10^8',
    'k',
    '`survivor`',
    '`turnOf`',
    '`eaten`, 1000 ranges',
  );
  const people = 10 ** 8;
  for (const k of [1e2, 1e3, 1e4, 1e5, 3e5, 1e6, 1e7, 3e7, 1e8, 3e8, 1e13, 2n ** 64n - 1n]) {
    // Liking the survivor makes the game last to the end.
    const person = josephus.survivor({ n: people, k });
    const last = josephus.survivor({ n: people - 1, k }) + 1n;
    const liked = [last, ...Array.from({ length: 999 }, (_, i) => [i * 1e5 + 2, i * 1e5 + 101])];
    const jobs = [
      [() => josephus.survivor({ n: people, k }), person],
      [() => josephus.turnOf({ n: people, k, person }), BigInt(people)],
      [() => sweets.eaten({ n: people, k, liked }), BigInt(people)],
    ];
    const times = jobs.map(([call, expected]) => {
      const runs = [0, 1, 2].map(() => timed(call));
      equal(runs[0].result, expected);
      return milliseconds(median(runs.map(({ time }) => time)));
    });
    row(spell(k), ...times);
  }
}
