// The clocks, on a machine whose speed the test sets.
import { beforeEach, expect, test, vi } from 'vitest';
import { Stopwatch } from '../../web/packs/check/runners/native/stopwatch.ts';
import { usageIn } from '../../web/packs/check/runners/native/usage.ts';
import { Pace } from '../../web/packs/check/runners/workers/pace.ts';

const machine = vi.hoisted(() => ({ now: 0, slowness: 1 }));

vi.mock('../../web/packs/check/runners/speed.ts', () => ({
  referenceSeconds: 0.001,
  doReferenceWork() {
    machine.now += machine.slowness;
  },
  slowness: () => machine.slowness,
}));

beforeEach(() => {
  vi.spyOn(performance, 'now').mockImplementation(() => machine.now);
});

test.each([1, 4.5, 20])(
  'a second of work is a second in a worker that is %f times slower',
  (slowness) => {
    machine.slowness = slowness;
    const pace = new Pace(() => {});
    for (let i = 0; i < 1000; i++) {
      machine.now += slowness;
      pace.look();
    }
    expect(pace.look()).toBeCloseTo(1, 1);
  },
);

test('an hour with the lid closed costs a run one second', () => {
  machine.slowness = 1;
  const pace = new Pace(() => {});
  machine.now += 3600_000;
  expect(pace.look()).toBeCloseTo(1);
});

test.each([
  ['computes', 1, (time) => ({ cpuSeconds: time, isAwake: true }), 1],
  ['gets a fifth of a processor', 1, (time) => ({ cpuSeconds: time / 5, isAwake: true }), 5],
  ['has a slow processor', 3, (time) => ({ cpuSeconds: time, isAwake: true }), 3],
  ['has a fast processor', 0.5, (time) => ({ cpuSeconds: time, isAwake: true }), 1],
  ['has two threads', 1, (time) => ({ cpuSeconds: 2 * time, isAwake: true }), 1],
  ['sleeps', 3, () => ({ cpuSeconds: 0, isAwake: false }), 1],
  ['cannot be looked at', 4, () => undefined, 4],
])('with a limit of 1 s, a program that %s is stopped in time', (_, slowness, usageAt, seconds) => {
  Object.assign(machine, { now: 0, slowness });
  const stopwatch = new Stopwatch(1);
  do machine.now += 20;
  while (!stopwatch.isOver(usageAt(machine.now / 1000)));
  expect(machine.now / 1000).toBeCloseTo(seconds, 1);
});

test.each([
  ['a Mac', '  1  0 900 9:00.00 Ss\n 70  1 100 0:00.25 S\n 71 70 200 1:00.50 R+\n', true],
  ['Windows', '70 1 100 0,25 - 5000\r\n71 70 200 60,5 - 5000\r\n', false],
  [
    'Windows, where an orphan’s parent had the same id,',
    '70 1 100 0,25 - 5000\r\n71 70 200 60,5 - 5001\r\n' +
      '8 70 900000 9 - 40\r\n9 8 900000 9 - 6000\r\n10 71 900 9 - 5000\r\n',
    false,
  ],
])('the processes of %s are added up', (_, listing, isAwake) => {
  expect(usageIn(listing, 70)).toMatchObject({
    cpuSeconds: 60.75,
    memoryBytes: 300 * 1024,
    isAwake,
  });
  expect(usageIn(listing, 72)).toBeUndefined();
});
