// Writes one function of a program anew. adapt.ts says what for.
import { type Reader, signed, unsigned, type Writer } from './bytes.js';
import {
  bytesPerStep,
  type Globals,
  type Hooks,
  mostPlainBytes,
  oneFrame,
  pageBytes,
  segmentBytes,
} from './contract.js';
import {
  endsStretch,
  type Instruction,
  isAccess,
  op,
  readInstruction,
  stepsOf,
  type,
} from './instructions.js';

/** Indices in the new module. */
export interface Numbering {
  globals: Record<keyof Globals, number>;
  hooks: Record<keyof Hooks, number>;
  ofFunction(old: number): number;
}

export interface Body {
  parameters: number;
  /** Whether it is the program's, and not the precompiled library's. */
  isOwn: boolean;
  /** As the format groups them. */
  locals: [count: number, type: number][];
  instructions: Instruction[];
}

export function readBody(from: Reader, parameters: number, isOwn: boolean): Body {
  const locals = from.list((): [number, number] => [from.number(), from.byte()]);
  const instructions: Instruction[] = [];
  while (!from.isAtEnd) instructions.push(readInstruction(from));
  return { parameters, isOwn, locals, instructions };
}

/** Under g++ the library is tuned for x86, whose own instructions do `__int128` and `long double`. */
const libraryShare = 1 / 4;

/** A frame without its locals. */
const bareFrameBytes = 48;

type Code = number[];

const addedLocals = {
  spent: type.i32,
  depth: type.i64,
  address: type.i64,
  source: type.i64,
  i32: type.i32,
  i64: type.i64,
  f32: type.f32,
  f64: type.f64,
};
type Local = keyof typeof addedLocals;
const localNames = Object.keys(addedLocals);

const i32 = (value: number): Code => [op.i32Const, ...signed(value)];
const i64 = (value: number): Code => [op.i64Const, ...signed(value)];
const when = (...parts: Code[]): Code => [op.if, type.none, ...parts.flat(), op.end];
const trap = when([op.unreachable]);

function storedBy(code: number): Local {
  if (code === op.f32Store) return 'f32';
  if (code === op.f64Store) return 'f64';
  return [op.i32Store, op.i32Store8, op.i32Store16].includes(code) ? 'i32' : 'i64';
}

export class FunctionWriter {
  private readonly firstAdded: number;
  /** Of the instructions since `spent` was last raised. */
  private steps = 0;

  /** `deeper` is the import that calls this function on a new stack, if it may recurse. */
  constructor(
    private readonly to: Writer,
    private readonly numbering: Numbering,
    private readonly body: Body,
    private readonly deeper: number | undefined,
  ) {
    this.firstAdded = body.locals.reduce((sum, [count]) => sum + count, body.parameters);
  }

  /** `starting` is called before each of the old instructions. */
  write(starting: (instruction: Instruction) => void): void {
    const { locals, instructions } = this.body;
    this.to.list([
      ...locals.map(([count, kind]) => [...unsigned(count), kind]),
      ...Object.values(addedLocals).map((kind) => [1, kind]),
    ]);
    this.enter();
    let previous = op.block;
    for (const instruction of instructions) {
      const { code } = instruction;
      starting(instruction);
      if (code !== op.loop) this.steps += stepsOf(code, previous);
      if (code === op.return || instruction === instructions.at(-1)) this.leave();
      else if (code === op.call || code === op.callIndirect) this.settle();
      else if (endsStretch(code)) this.count();
      this.translate(instruction);
      previous = code;
    }
  }

  private local(code: number, name: Local): Code {
    return [code, ...unsigned(this.firstAdded + localNames.indexOf(name))];
  }

  private get(name: Local): Code {
    return this.local(op.localGet, name);
  }

  private set(name: Local): Code {
    return this.local(op.localSet, name);
  }

  private global(code: number, name: keyof Globals): Code {
    return [code, ...unsigned(this.numbering.globals[name])];
  }

  private hook(name: keyof Hooks): Code {
    return [op.call, ...unsigned(this.numbering.hooks[name])];
  }

  private translate({ code, operands, bytes }: Instruction): void {
    const { to } = this;
    const [first = 0, second = 0] = operands;
    if (isAccess(code)) this.access(code, first, second);
    else if (code === op.memoryCopy || code === op.memoryFill) this.bulk(code, bytes);
    else if (code === op.memorySize) to.put(bytes, [op.extendUnsigned]);
    else if (code === op.memoryGrow) to.put(this.hook('grow'));
    else if (code === op.call) to.put([code], unsigned(this.numbering.ofFunction(first)));
    else if (code === op.callIndirect) to.put([op.wrap, code], unsigned(first), [0]);
    // Only C++'s exceptions are caught, so that no destructor runs when the judge ends the program.
    else if (code === op.catchAll) to.put([op.catch, 0, op.drop]);
    else to.put(bytes);

    if (code === op.catch || code === op.catchAll) this.resetDepth(0);
    if (code !== op.loop) return;
    this.refuel();
    this.steps = stepsOf(code, code);
  }

  // Steps add up in the local `spent`, which is quick, and move to `fuel` when the function is left.

  private count(): void {
    const steps = Math.ceil(this.steps * (this.body.isOwn ? 1 : libraryShare));
    if (steps > 0) this.to.put(this.get('spent'), i32(steps), [op.i32Add], this.set('spent'));
    this.steps = 0;
  }

  private get payment(): Code {
    const rest = [...this.global(op.globalGet, 'fuel'), ...this.get('spent'), op.i32Sub];
    return [...rest, ...this.global(op.globalSet, 'fuel'), ...i32(0), ...this.set('spent')];
  }

  private settle(): void {
    this.count();
    this.to.put(this.payment);
  }

  private refuel(): void {
    const isEmpty = [...this.get('spent'), ...this.global(op.globalGet, 'fuel'), op.i32GtS];
    this.to.put(isEmpty, when(this.payment, this.hook('tick')));
  }

  // The depth of calls.

  private get frame(): number {
    return oneFrame + bareFrameBytes + 8 * (this.firstAdded + localNames.length);
  }

  private enter(): void {
    this.refuel();
    if (this.deeper === undefined) return;
    const { to } = this;
    to.put(this.global(op.globalGet, 'depth'), i64(this.frame), [op.i64Add], this.set('depth'));
    to.put(this.get('depth'), [op.wrap], i32(segmentBytes), [op.i32GtU, op.if, type.none]);
    for (let i = 0; i < this.body.parameters; i++) to.put([op.localGet], unsigned(i));
    to.put([op.call], unsigned(this.deeper));
    this.leave();
    to.put([op.return, op.end]);
    this.resetDepth(0);
  }

  private leave(): void {
    this.settle();
    this.resetDepth(this.frame);
  }

  private resetDepth(less: number): void {
    if (this.deeper === undefined) return;
    this.to.put(this.get('depth'), i64(less), [op.i64Sub], this.global(op.globalSet, 'depth'));
  }

  // Addresses. Less one page, a null pointer is as far out of bounds as one past 32 bits.

  private isOutside(address: Local): Code {
    const pastNull = [...this.get(address), ...i64(pageBytes), op.i64Sub];
    return [...pastNull, ...this.global(op.globalGet, 'bound'), op.i64GeU];
  }

  /** The first page, which the program cannot reach, has a byte for each page that it has written to. */
  private markWritten(): void {
    const page = [...this.get('address'), ...i64(Math.log2(pageBytes)), op.i64ShrU, op.wrap];
    this.to.put(page, i32(1), [op.i32Store8, 0, 0]);
  }

  private access(code: number, alignment: number, offset: number): void {
    const { to } = this;
    const value = code >= op.i32Store && storedBy(code);
    if (value) to.put(this.set(value));
    if (offset > 0) to.put(i64(offset), [op.i64Add]);
    to.put(this.set('address'), this.isOutside('address'), trap);
    if (value) this.markWritten();
    to.put(this.get('address'), [op.wrap], value ? this.get(value) : [], [code, alignment, 0]);
  }

  private bulk(code: number, bytes: Uint8Array): void {
    const { to } = this;
    const isCopy = code === op.memoryCopy;
    const length = this.get('i64');
    to.put(this.set('i64'), this.set(isCopy ? 'source' : 'i32'), this.set('address'));
    // With no bytes to move, any address will do.
    to.put(length, i64(0), [op.i64Ne, op.if, type.none], this.isOutside('address'), trap);
    if (isCopy) to.put(this.isOutside('source'), trap);
    this.markWritten();
    to.put(length, i64(mostPlainBytes), [op.i64GtU]);
    to.put(when(this.get('address'), length, this.hook('bulk')));
    to.put(this.get('spent'), length, i64(Math.log2(bytesPerStep)), [op.i64ShrU, op.wrap]);
    to.put([op.i32Add], this.set('spent'), this.get('address'), [op.wrap]);
    to.put(isCopy ? [...this.get('source'), op.wrap] : this.get('i32'));
    to.put(length, [op.wrap], bytes, [op.end]);
  }
}
