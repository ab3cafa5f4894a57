// The short runs of instructions that the added code is made of.
import { signed, unsigned } from './bytes.js';
import type { Globals, Hooks } from './contract.js';
import { op, type } from './instructions.js';

/** Indices in the new module. */
export interface Numbering {
  globals: Record<keyof Globals, number>;
  hooks: Record<keyof Hooks, number>;
  ofFunction(old: number): number;
}

export type Code = number[];

export const addedLocals = {
  spent: type.i32,
  depth: type.i64,
  address: type.i64,
  source: type.i64,
  i32: type.i32,
  i64: type.i64,
  f32: type.f32,
  f64: type.f64,
};
export type Local = keyof typeof addedLocals;
const localNames = Object.keys(addedLocals);

export const i32 = (value: number): Code => [op.i32Const, ...signed(value)];
export const i64 = (value: number): Code => [op.i64Const, ...signed(value)];
export const when = (...parts: Code[]): Code => [op.if, type.none, ...parts.flat(), op.end];

/** The added locals, the globals and the hooks, by name, inside one function. */
export class Names {
  /** `firstAdded` is the index of the first local after the function's own. */
  constructor(
    private readonly numbering: Numbering,
    private readonly firstAdded: number,
  ) {}

  /** The function's own, its parameters and the added ones. */
  get localCount(): number {
    return this.firstAdded + localNames.length;
  }

  private local(code: number, name: Local): Code {
    return [code, ...unsigned(this.firstAdded + localNames.indexOf(name))];
  }

  get(name: Local): Code {
    return this.local(op.localGet, name);
  }

  set(name: Local): Code {
    return this.local(op.localSet, name);
  }

  global(code: number, name: keyof Globals): Code {
    return [code, ...unsigned(this.numbering.globals[name])];
  }

  hook(name: keyof Hooks): Code {
    return [op.call, ...unsigned(this.numbering.hooks[name])];
  }
}
