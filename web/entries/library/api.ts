import { decodeFile } from '../../core/engine/decode.js';
import { type Course, type Engine, receiveBatches } from '../../core/engine/engine.js';
import { refusal } from '../../core/engine/errors.js';
import { toNumberList, toRanges, toSteps, toText, toWhole } from './arguments.js';
import type { Circlework } from './types.js';

/** Callers in plain JavaScript can pass anything, or nothing. */
function argument(input: unknown, field: string): unknown {
  return (input as Record<string, unknown> | undefined)?.[field];
}

export function createApi(engine: Engine): Circlework {
  function wholes<const Fields extends string[]>(
    input: unknown,
    ...fields: Fields
  ): { [Index in keyof Fields]: bigint } {
    const values = fields.map((field) => toWhole(engine, field, argument(input, field)));
    return values as { [Index in keyof Fields]: bigint };
  }

  function halls(input: unknown): [periods: string, offsets: string, t: bigint] {
    return [
      toNumberList(engine, 'periods', argument(input, 'periods')),
      toNumberList(engine, 'offsets', argument(input, 'offsets') ?? ''),
      ...wholes(input, 't'),
    ];
  }

  function likes(input: unknown): [liked: string | BigUint64Array, asBits: boolean] {
    const liked = argument(input, 'liked');
    const bits = argument(input, 'bits');
    if (bits == null) return [toRanges(engine, 'liked', liked), false];
    if (liked != null)
      throw refusal('syntax', 'not-both', 'liked', { one: 'liked', other: 'bits' });
    return [toText('bits', bits), true];
  }

  function course(input: unknown): Course {
    const [n] = wholes(input, 'n');
    const first = toWhole(engine, 'first', argument(input, 'first') ?? 1n);
    const start = toWhole(engine, 'start', argument(input, 'start') ?? first);
    return [n, first, start, toSteps(engine, 'steps', argument(input, 'steps'))];
  }

  function order(...course: Course): Uint32Array {
    const [n] = course;
    let people = new Uint32Array();
    let filled = 0;
    receiveBatches(
      (listener) => engine.countingOrder(...course, listener),
      (batch) => {
        if (filled === 0) people = new Uint32Array(Number(n)); // the core has accepted n by now
        people.set(batch, filled);
        filled += batch.length;
      },
    );
    return people;
  }

  return {
    solve: (problem, text) =>
      engine.solve(
        toText('problem', problem),
        text instanceof Uint8Array ? decodeFile(engine, text) : toText('input', text),
      ),
    wheel: {
      start: (input) => engine.wheelStart(...wholes(input, 'n', 'k', 's')),
      boltAt: (input) => engine.wheelBoltAt(...wholes(input, 'n', 'k', 'start', 'moves')),
      movesTo: (input) => engine.wheelMovesTo(...wholes(input, 'n', 'k', 'start', 'bolt')),
    },
    cinema: {
      wait: (input) => engine.cinemaWait(...halls(input)),
      nextTogether: (input) => engine.cinemaNextTogether(...halls(input)),
    },
    sweets: {
      eaten: (input) => engine.sweetsEaten(...wholes(input, 'n', 'k'), ...likes(input)),
    },
    josephus: {
      survivor: (input) => engine.josephusSurvivor(...wholes(input, 'n', 'k')),
      nth: (input) => engine.josephusNth(...wholes(input, 'n', 'k', 'm')),
      turnOf: (input) => engine.josephusTurnOf(...wholes(input, 'n', 'k', 'person')),
      order(input) {
        const [n, k] = wholes(input, 'n', 'k');
        engine.josephusRequire(n, k);
        return order(n, 1n, 1n, String(k));
      },
    },
    ring: {
      at: (input) => engine.ringAt(...course(input), ...wholes(input, 'moves')),
      movesTo: (input) => engine.ringMovesTo(...course(input), ...wholes(input, 'to')),
      leaver: (input) => engine.ringLeaver(...course(input), 'm', ...wholes(input, 'm')),
      order: (input) => order(...course(input)),
    },
  };
}
