// How fast this machine is just now, so that a slow or busy one costs a program no points.

/** What `doReferenceWork` takes on the reference machine of docs/performance.md, when it is idle. */
export const referenceSeconds = 0.0009;

const cells = new Int32Array(4096).fill(1);

/** Loads, stores, branches and arithmetic, as an interpreter has them. */
export function doReferenceWork(): void {
  let [a, b] = [1, 2];
  for (let i = 0; i < 200_000; i++) {
    a = (a + (cells[i & 4095] as number)) | 0;
    b = (b ^ (b << 5) ^ i) | 0;
    if ((i & 7) === 0) a = Math.imul(a, 31);
    cells[(i * 61) & 4095] = a ^ b;
  }
}

const measuringSeconds = 0.1;

/** How many times longer work takes here than on the reference machine, by this clock in seconds. */
export function slowness(clock = (): number => performance.now() / 1000): number {
  const start = clock();
  let rounds = 0;
  for (; clock() - start < measuringSeconds; rounds++) doReferenceWork();
  return (clock() - start) / (rounds * referenceSeconds);
}
