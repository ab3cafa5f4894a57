import { decodeFile } from '../../core/engine/decode.js';
import { type Engine, receiveBatches } from '../../core/engine/engine.js';
import { refusal } from '../../core/engine/errors.js';
import { toNumberList, toRanges, toText, toWhole } from './arguments.js';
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

  function order(n: bigint, k: bigint): Uint32Array {
    let people = new Uint32Array();
    let filled = 0;
    receiveBatches(
      (listener) => engine.josephusOrder(n, k, listener),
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
      order: (input) => order(...wholes(input, 'n', 'k')),
    },
  };
}
