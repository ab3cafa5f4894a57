// Makes a linked wasm64 program into one that every supported browser runs, and runs alike:
// - Its memory has 32-bit addresses, since 64-bit ones came only with Chrome 133. A pointer keeps its
//   64 bits, and is checked and cut where it is followed.
// - It counts its steps and calls out when they are used up. So its time is the same on every
//   machine, and WebKit, which cannot end a worker inside a wasm loop, gets a chance to.
// - Its own functions count their depth, and move to a new stack before the browser's runs out.

import { named, Reader, signed, unsigned, Writer } from './bytes.js';
import { maxPages, pageBytes } from './contract.js';
import { type Body, FunctionWriter, readBody } from './function.js';
import { op, readInstruction, type } from './instructions.js';
import type { Numbering } from './snippets.js';

const section = {
  custom: 0,
  types: 1,
  imports: 2,
  functions: 3,
  table: 4,
  memory: 5,
  globals: 6,
  exports: 7,
  elements: 9,
  code: 10,
  data: 11,
};
const exported = { function: 0, global: 3 };
const headerBytes = 8;
const hasMaximum = 1;

const hookTypes = {
  tick: [type.function, 0, 0],
  bulk: [type.function, 2, type.i64, type.i64, 0],
  grow: [type.function, 1, type.i64, 1, type.i64],
};

export interface Adapted {
  wasm: Uint8Array<ArrayBuffer>;
  /** For a place in a stack trace, its address in the linked program's debugging data. */
  originOf(place: number): number;
}

function readSections(linked: Uint8Array): Map<number, Uint8Array> {
  const from = new Reader(linked.subarray(headerBytes));
  const sections = new Map<number, Uint8Array>();
  while (!from.isAtEnd) sections.set(from.byte(), from.sized());
  sections.delete(section.custom);
  return sections;
}

/** Of a table or a memory. */
function readInitialSize(from: Reader): number {
  const flags = from.byte();
  const size = from.number();
  if (flags & hasMaximum) from.number();
  return size;
}

/** The start of a segment of elements or data. */
function narrowedOffset(from: Reader): number[] {
  const flags = from.byte();
  const [offset = 0] = readInstruction(from).operands;
  return [flags, op.i32Const, ...signed(offset), from.byte()];
}

/** What Clang's linker wrote, which imports nothing but functions. */
class Linked {
  readonly sections: Map<number, Uint8Array>;

  constructor(wasm: Uint8Array) {
    this.sections = readSections(wasm);
  }

  items<Item>(id: number, read: (from: Reader, index: number) => Item): Item[] {
    const from = new Reader(this.sections.get(id) ?? Uint8Array.of(0));
    return from.list((index) => read(from, index));
  }

  count(id: number): number {
    return this.items(id, () => undefined).length;
  }

  /** A section with more items at its end. */
  extended(id: number, added: number[][]): ArrayLike<number>[] {
    const bytes = this.sections.get(id) ?? Uint8Array.of(0);
    const from = new Reader(bytes);
    return [unsigned(from.number() + added.length), bytes.subarray(from.at), added.flat()];
  }
}

/** The library never recurses far. */
function mayRecurse({ isOwn, instructions }: Body): boolean {
  return isOwn && instructions.some(({ code }) => code === op.call || code === op.callIndirect);
}

export function adapt(wasm: Uint8Array): Adapted {
  const linked = new Linked(wasm);
  const parameterCounts = linked.items(section.types, (from) => {
    from.byte();
    const [parameters] = [from.sized(), from.sized()];
    return parameters.length;
  });
  const typeOf = linked.items(section.functions, (from) => from.number());
  const exports = linked.items(section.exports, (from) => ({
    name: new TextDecoder().decode(from.sized()),
    kind: from.byte(),
    index: from.number(),
  }));
  const [pages = 0] = linked.items(section.memory, readInitialSize);
  if (pages > maxPages) throw new RangeError('the global arrays take over 2 GB');

  // The program is linked first, and `_start` follows it.
  const imported = linked.count(section.imports);
  const ownCount = (exports.find(({ name }) => name === '_start')?.index ?? 0) - imported;
  const bodies = linked.items(section.code, (from, index) =>
    readBody(new Reader(from.sized()), parameterCounts[typeOf[index] ?? 0] ?? 0, index < ownCount),
  );
  const guarded = bodies.flatMap((body, index) => (mayRecurse(body) ? [index] : []));

  const firstDeeper = imported + Object.keys(hookTypes).length;
  const firstOwn = firstDeeper + guarded.length;
  const firstGlobal = linked.count(section.globals);
  const numbering: Numbering = {
    globals: { fuel: firstGlobal, bound: firstGlobal + 1, depth: firstGlobal + 2 },
    hooks: { tick: imported, bulk: imported + 1, grow: imported + 2 },
    ofFunction: (old) => (old < imported ? old : old - imported + firstOwn),
  };
  const entry = (name: string, kind: number, index: number): number[] => [
    ...[...named(name), kind],
    ...unsigned(index),
  ];
  const importOf = (module: string, name: string, typeIndex: number): number[] => [
    ...named(module),
    ...entry(name, exported.function, typeIndex),
  ];

  const to = new Writer();
  const [places, origins]: [number[], number[]] = [[], []];
  const startOfCode = linked.sections.get(section.code)?.byteOffset ?? 0;
  function writeFunction(body: Body, index: number): void {
    const deeper = guarded.includes(index) ? firstDeeper + guarded.indexOf(index) : undefined;
    new FunctionWriter(to, numbering, body, deeper).write(({ bytes }) => {
      places.push(to.length);
      origins.push(bytes.byteOffset - startOfCode);
    });
  }

  const writers: Record<number, () => void> = {
    [section.types]: () => to.put(...linked.extended(section.types, Object.values(hookTypes))),
    [section.imports]: () =>
      to.put(
        ...linked.extended(section.imports, [
          ...Object.keys(hookTypes).map((name, i) =>
            importOf('meter', name, parameterCounts.length + i),
          ),
          ...guarded.map((index) => importOf('deeper', String(index), typeOf[index] ?? 0)),
        ]),
      ),
    [section.table]: () =>
      to.list(
        linked.items(section.table, (from) => [from.byte(), 0, ...unsigned(readInitialSize(from))]),
      ),
    [section.memory]: () => to.list([[hasMaximum, ...unsigned(pages), ...unsigned(maxPages)]]),
    [section.globals]: () =>
      to.put(
        ...linked.extended(section.globals, [
          [type.i32, 1, op.i32Const, 0, op.end],
          [type.i64, 1, op.i64Const, ...signed((pages - 1) * pageBytes), op.end],
          [type.i64, 1, op.i64Const, 0, op.end],
        ]),
      ),
    [section.exports]: () =>
      to.list([
        ...exports.map(({ name, kind, index }) =>
          entry(name, kind, kind === exported.function ? numbering.ofFunction(index) : index),
        ),
        ...Object.entries(numbering.globals).map(([name, i]) => entry(name, exported.global, i)),
        entry('stack', exported.global, 0),
        ...guarded.map((index) => entry(String(index), exported.function, firstOwn + index)),
      ]),
    [section.elements]: () =>
      to.list(
        linked.items(section.elements, (from) => {
          const start = narrowedOffset(from);
          const functions = from.list(() => unsigned(numbering.ofFunction(from.number())));
          return [...start, ...unsigned(functions.length), ...functions.flat()];
        }),
      ),
    [section.code]: () => {
      to.put(unsigned(bodies.length));
      for (const [index, body] of bodies.entries()) to.sized(() => writeFunction(body, index));
    },
    [section.data]: () => {
      to.put(unsigned(linked.count(section.data)));
      linked.items(section.data, (from) => {
        to.put(narrowedOffset(from));
        to.sized(() => to.put(from.sized()));
      });
    },
  };

  to.put(wasm.subarray(0, headerBytes));
  for (const [id, bytes] of linked.sections) {
    to.put([id]);
    to.sized(writers[id] ?? (() => to.put(bytes)));
  }
  return {
    wasm: to.bytes,
    originOf: (place) => origins[places.findLastIndex((start) => start <= place)] ?? 0,
  };
}
