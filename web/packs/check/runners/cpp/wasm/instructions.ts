// The instructions that Clang emits: how long each is, and how many steps it counts for.
import type { Reader } from './bytes.js';

export const type = { i32: 0x7f, i64: 0x7e, f32: 0x7d, f64: 0x7c, none: 0x40, function: 0x60 };

/** Those that are named anywhere. One with the prefix 0xfc has it as its high byte. */
export const op = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  try: 0x06,
  catch: 0x07,
  throw: 0x08,
  rethrow: 0x09,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  brTable: 0x0e,
  return: 0x0f,
  call: 0x10,
  callIndirect: 0x11,
  delegate: 0x18,
  catchAll: 0x19,
  drop: 0x1a,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  firstLoad: 0x28,
  i32Store: 0x36,
  f32Store: 0x38,
  f64Store: 0x39,
  i32Store8: 0x3a,
  i32Store16: 0x3b,
  lastStore: 0x3e,
  memorySize: 0x3f,
  memoryGrow: 0x40,
  i32Const: 0x41,
  i64Const: 0x42,
  f32Const: 0x43,
  f64Const: 0x44,
  i32GtS: 0x4a,
  i32GtU: 0x4b,
  i64Ne: 0x52,
  i64GtU: 0x56,
  i64GeU: 0x5a,
  i32Add: 0x6a,
  i32Sub: 0x6b,
  i32Mul: 0x6c,
  i64Add: 0x7c,
  i64Sub: 0x7d,
  i64Mul: 0x7e,
  i64ShrU: 0x88,
  f32Sqrt: 0x91,
  f32Div: 0x95,
  f64Sqrt: 0x9f,
  f64Div: 0xa3,
  wrap: 0xa7,
  extendSigned: 0xac,
  extendUnsigned: 0xad,
  lastPlain: 0xc4,
  prefix: 0xfc,
  firstTruncation: 0xfc00,
  memoryCopy: 0xfc0a,
  memoryFill: 0xfc0b,
};

export interface Instruction {
  code: number;
  /** The numbers that follow the code. */
  operands: number[];
  bytes: Uint8Array;
}

const isIn = (code: number, first: number, last: number): boolean => code >= first && code <= last;

export const isAccess = (code: number): boolean => isIn(code, op.firstLoad, op.lastStore);

/** Whether the instruction after it may be skipped, or be reached from elsewhere. */
export const endsStretch = (code: number): boolean =>
  (isIn(code, op.loop, op.return) && code !== op.try) || isIn(code, op.delegate, op.catchAll);

const withOneOperand = new Set([
  ...[op.block, op.loop, op.if, op.try, op.catch, op.throw, op.rethrow, op.delegate],
  ...[op.br, op.brIf, op.call, op.memorySize, op.memoryGrow, op.memoryFill],
  ...[op.localGet, op.localSet, op.localTee, op.globalGet, op.globalSet, op.i32Const, op.i64Const],
]);

function operandsOf(code: number, from: Reader): number[] {
  if (withOneOperand.has(code)) return [from.number()];
  if (isAccess(code) || code === op.callIndirect || code === op.memoryCopy)
    return [from.number(), from.number()];
  if (code === op.brTable) return [...from.list(() => from.number()), from.number()];
  if (code === op.f32Const || code === op.f64Const) from.take(code === op.f32Const ? 4 : 8);
  else if (code > op.lastPlain && !isIn(code, op.firstTruncation, op.firstTruncation + 7))
    throw new Error(`the compiled program has the instruction 0x${code.toString(16)}`);
  return [];
}

export function readInstruction(from: Reader): Instruction {
  const start = from.at;
  const first = from.byte();
  const code = first === op.prefix ? op.firstTruncation + from.number() : first;
  return { code, operands: operandsOf(code, from), bytes: from.since(start) };
}

/** An x86 processor needs no instruction of its own for these. */
const free = new Set([
  ...[op.block, op.try, op.end, op.drop, op.wrap, op.extendSigned, op.extendUnsigned],
  ...[op.localGet, op.localSet, op.localTee, op.globalGet, op.globalSet],
  ...[op.i32Const, op.i64Const, op.f32Const, op.f64Const],
]);
const slowFloats = new Set([op.f32Sqrt, op.f32Div, op.f64Sqrt, op.f64Div]);
const isDivision = (code: number): boolean =>
  isIn(code, op.i32Mul + 1, op.i32Mul + 4) || isIn(code, op.i64Mul + 1, op.i64Mul + 4);

/** A step is one addition's share of a processor's time. `npm run bench -- counted` compares with g++. */
export function stepsOf(code: number, previous: number): number {
  if (free.has(code)) return 0;
  // g++ divides by a constant with two multiplications.
  if (isDivision(code)) return previous === op.i32Const || previous === op.i64Const ? 12 : 22;
  if (slowFloats.has(code)) return 12;
  if (code === op.call || code === op.callIndirect) return 6;
  if (code === op.memoryCopy || code === op.memoryFill) return 8;
  return code === op.loop || code === op.i32Mul || code === op.i64Mul ? 2 : 1;
}
