// What a trace says of one of its steps.
import { shortened } from '../../../../core/i18n/language.js';
import type { ShownVariable } from '../../../../core/widgets/listing.js';
import type { Circle, Followed } from '../../judging/follow.js';
import { visible } from '../../judging/shown.js';

const maxShownOutput = 200;
const isWhole = (text: string | undefined): text is string => /^-?\d+$/.test(text ?? '');

function valuesAt({ steps, cells }: Followed, step: number): Map<string, string> {
  return new Map(steps[step]?.cells.map((cell) => cells[cell] ?? ['', '']));
}

export function variablesAt(followed: Followed, step: number): ShownVariable[] {
  const before = valuesAt(followed, step - 1);
  return [...valuesAt(followed, step)].map(([name, value]) => ({
    text: visible(`${name} = ${value}`),
    isChanged: before.get(name) !== value,
  }));
}

/** The end of what has been printed, on one line. */
export function outputAt({ steps, output }: Followed, step: number): ShownVariable | undefined {
  const [before = 0, printed = 0] = [steps[step - 1]?.printed, steps[step]?.printed];
  if (printed === 0) return undefined;
  const from = Math.max(0, printed - maxShownOutput);
  const text = new TextDecoder().decode(new TextEncoder().encode(output).subarray(from, printed));
  const line = visible(text.trimEnd()).replaceAll('\n', ' ⏎ ');
  return {
    text: (from > 0 ? '…' : '') + shortened(line, maxShownOutput),
    isChanged: printed > before,
  };
}

/** The variables that ever hold a whole number. */
export function markable({ cells }: Followed): string[] {
  return [...new Set(cells.filter(([, value]) => isWhole(value)).map(([name]) => name))];
}

export function numberAt(followed: Followed, step: number, name: string): bigint | undefined {
  const value = valuesAt(followed, step).get(name);
  return isWhole(value) ? BigInt(value) : undefined;
}

export function circleAt({ circles }: Followed, step: number): Circle | undefined {
  return circles.findLast(({ from }) => from <= step) ?? circles[0];
}

/** The steps on which someone leaves or, with no circle, on which the marked variable changes. */
export function turnSteps(followed: Followed, marked: string): number[] {
  const { circles, steps } = followed;
  if (circles.length > 0) return circles.flatMap((one) => one.departures.map(({ step }) => step));
  let last: bigint | undefined;
  return [...(marked ? steps.keys() : [])].filter((step) => {
    const before = last;
    last = numberAt(followed, step, marked) ?? last;
    return last !== before;
  });
}
