// Writes one function of a program anew, instruction by instruction. adapt.ts says what for.
import { AddressGuard } from './addresses.js';
import { type Reader, unsigned, type Writer } from './bytes.js';
import { oneFrame, segmentBytes } from './contract.js';
import {
  endsStretch,
  type Instruction,
  isAccess,
  op,
  readInstruction,
  stepsOf,
  type,
} from './instructions.js';
import { addedLocals, i32, i64, Names, type Numbering } from './snippets.js';
import { StepCounter } from './steps.js';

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

/** A frame without its locals. */
const bareFrameBytes = 48;

export class FunctionWriter {
  private readonly names: Names;
  private readonly counter: StepCounter;
  private readonly addresses: AddressGuard;

  /** `deeper` is the import that calls this function on a new stack, if it may recurse. */
  constructor(
    private readonly to: Writer,
    private readonly numbering: Numbering,
    private readonly body: Body,
    private readonly deeper: number | undefined,
  ) {
    const ownLocals = body.locals.reduce((sum, [count]) => sum + count, body.parameters);
    this.names = new Names(numbering, ownLocals);
    this.counter = new StepCounter(to, this.names, body.isOwn);
    this.addresses = new AddressGuard(to, this.names);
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
      if (code !== op.loop) this.counter.steps += stepsOf(code, previous);
      if (code === op.return || instruction === instructions.at(-1)) this.leave();
      else if (code === op.call || code === op.callIndirect) this.counter.settle();
      else if (endsStretch(code)) this.counter.count();
      this.translate(instruction);
      previous = code;
    }
  }

  private translate({ code, operands, bytes }: Instruction): void {
    const { to } = this;
    const [first = 0, second = 0] = operands;
    if (isAccess(code)) this.addresses.access(code, first, second);
    else if (code === op.memoryCopy || code === op.memoryFill) this.addresses.bulk(code, bytes);
    else if (code === op.memorySize) to.put(bytes, [op.extendUnsigned]);
    else if (code === op.memoryGrow) to.put(this.names.hook('grow'));
    else if (code === op.call) to.put([code], unsigned(this.numbering.ofFunction(first)));
    else if (code === op.callIndirect) to.put([op.wrap, code], unsigned(first), [0]);
    // Only C++'s exceptions are caught, so that no destructor runs when the judge ends the program.
    else if (code === op.catchAll) to.put([op.catch, 0, op.drop]);
    else to.put(bytes);

    if (code === op.catch || code === op.catchAll) this.resetDepth(0);
    if (code !== op.loop) return;
    this.counter.refuel();
    this.counter.steps = stepsOf(code, code);
  }

  /** What a call adds to the global `depth`: one frame, and its bytes. */
  private get frame(): number {
    return oneFrame + bareFrameBytes + 8 * this.names.localCount;
  }

  private enter(): void {
    this.counter.refuel();
    if (this.deeper === undefined) return;
    const { to } = this;
    to.put(
      this.names.global(op.globalGet, 'depth'),
      i64(this.frame),
      [op.i64Add],
      this.names.set('depth'),
    );
    to.put(this.names.get('depth'), [op.wrap], i32(segmentBytes), [op.i32GtU, op.if, type.none]);
    for (let i = 0; i < this.body.parameters; i++) to.put([op.localGet], unsigned(i));
    to.put([op.call], unsigned(this.deeper));
    this.leave();
    to.put([op.return, op.end]);
    this.resetDepth(0);
  }

  private leave(): void {
    this.counter.settle();
    this.resetDepth(this.frame);
  }

  private resetDepth(less: number): void {
    if (this.deeper === undefined) return;
    this.to.put(
      this.names.get('depth'),
      i64(less),
      [op.i64Sub],
      this.names.global(op.globalSet, 'depth'),
    );
  }
}
