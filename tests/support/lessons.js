// The lessons as data, and the four problems played literally.
import { startEngine } from '../../web/core/engine/engine.ts';
import { compileCore } from '../../web/core/engine/wasm.ts';
import { findProblem } from '../../web/core/problem/catalogue.ts';
import { solveForm } from '../../web/core/problem/solve-form.ts';
import { stepsOf } from '../../web/packs/learn/steps.ts';

const engine = await startEngine(await compileCore());

export function ask(name, ...args) {
  try {
    const value = engine[name](...args);
    return { value, state: { is: 'done' } };
  } catch (failure) {
    if (!failure.reason) throw failure;
    return { failure, state: { is: 'failed' } };
  }
}

export function lessonOf(id, given, { language = 'en', isHidden = false } = {}) {
  const problem = findProblem(id);
  const values = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, `${value}`]));
  return stepsOf({ problem, language }, solveForm(problem, values, ask, language), isHidden, ask);
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** The bolts from `start` on, until one comes again. */
export function tighten(n, k, start) {
  const order = [];
  for (let bolt = start; !order.includes(bolt); ) {
    order.push(bolt);
    for (let passed = 0; passed <= k; passed++) bolt = bolt === n - 1 ? 0 : bolt + 1;
  }
  return order;
}

export function waitFor(periods, t) {
  let minute = t;
  while (periods.every((period) => minute % period !== 0)) minute++;
  return minute - t;
}

/** Each item as it goes, and the lap that takes it. Laps that take nothing are not counted. */
export function countOut(n, k, firstGoesFirst = false) {
  const gone = [];
  const left = new Set(range(1, n));
  for (
    let said = firstGoesFirst ? k - 1 : 0, lap = 0;
    left.size > 0;
    lap = gone.length && gone.at(-1).lap + 1
  ) {
    for (const item of left) {
      if (++said < k) continue;
      said = 0;
      left.delete(item);
      gone.push({ item, lap });
    }
  }
  return gone;
}
