// Receipts for a class of any size, written here by the format's rules and not by the page.

const mask = 2n ** 64n - 1n;

/** SplitMix64's first number. */
function mixed(seed) {
  let z = (seed + 0x9e3779b97f4a7c15n) & mask;
  z = ((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n) & mask;
  z = ((z ^ (z >> 27n)) * 0x94d049bb133111ebn) & mask;
  return z ^ (z >> 31n);
}

const number = (value) => (value < 128 ? [value] : [(value & 127) + 128, ...number(value >> 7)]);

function text(string) {
  const codes = [...string].map((character) => character.codePointAt(0));
  const steps = codes.map((code, i) => code - (codes[i - 1] ?? 0));
  return [codes.length, ...steps.map((step) => (step < 0 ? -2 * step - 1 : 2 * step))].flatMap(
    number,
  );
}

/** A receipt with replies, for levels 1 to 5 of the wheel and the cinema. Null leaves a task out. */
export function receiptOf(name, title = 'Quiz', replies = [1, 2, 3, 4]) {
  const numbers = [0, 7, 1, 5, replies.length, ...replies.map((reply) => (reply ?? -1) + 1)];
  const bytes = [...[name, title, 'wheel,cinema'].flatMap(text), ...numbers.flatMap(number)];
  const body = Buffer.from(bytes).toString('base64').replaceAll('=', '');
  const check = [...Buffer.from(body)].reduce(
    (seed, byte) => mixed(seed ^ BigInt(byte)),
    mixed(0n),
  );
  return `CWORK1-${body}${check.toString(16).padStart(8, '0').slice(-8)}-ENDCW`;
}

/** One receipt from each pupil for each work, with eight replies. */
export function receiptsOfSchool(pupils, works) {
  return Array.from({ length: pupils * works }, (_, i) =>
    receiptOf(
      `Pupil ${i % pupils}`,
      `Work ${Math.floor(i / pupils) + 1}`,
      Array.from({ length: 8 }, (_, task) => (i + task) % 9),
    ),
  );
}
