// A program made into wasm.

import type { NotCompiled } from '../../judge/runner.js';
import { sourceName } from '../checked/flags.js';
import { compile, link } from './commands.js';
import { diagnosticsIn } from './diagnostics.js';
import type { Llvm, ToolRun } from './llvm.js';
import { mended, mightSuitGcc } from './mending.js';
import { rareIncludes } from './rare-headers.js';
import { bareCode } from './rewriting.js';
import { widened } from './widening.js';

export type Refusal = Omit<NotCompiled, 'findings'>;

export interface Built {
  wasm: Uint8Array<ArrayBuffer>;
  /** Why a failure of this build would prove nothing, or ''. */
  doubt: string;
}

/** A run of Clang, and the text that it was given. */
interface Attempt extends ToolRun {
  code: string;
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

function compileOnce(llvm: Llvm, code: string, isChecked: boolean): Attempt {
  const opening = `const bool circlework::isChecked = ${isChecked};\n${rareIncludes(code)}`;
  const files = { [sourceName]: bytesOf(code), 'opening.hpp': bytesOf(opening) };
  return { ...llvm.run(compile(isChecked), files), code };
}

function compileMending(llvm: Llvm, code: string, isChecked: boolean): Attempt {
  const attempt = compileOnce(llvm, code, isChecked);
  const better = mended(code, diagnosticsIn(attempt.printed));
  return better === code ? attempt : compileMending(llvm, better, isChecked);
}

function linked(llvm: Llvm, attempt: Attempt, isChecked: boolean, doubt = ''): Built | Refusal {
  const { hasFailed, printed, made } = attempt.hasFailed
    ? attempt
    : llvm.run(link(isChecked), { 'program.o': attempt.made });
  if (!hasFailed) return { wasm: made, doubt };
  return {
    errors: printed,
    doubt: mightSuitGcc(attempt.code, diagnosticsIn(printed)) ? 'Clang' : '',
  };
}

export function build(llvm: Llvm, code: string, isChecked: boolean): Built | Refusal {
  // The linker lets this pass.
  if (!/\bmain\b/.test(bareCode(code)))
    return { errors: `${sourceName}: error: no main`, doubt: '' };
  try {
    const wide = compileMending(llvm, widened(code), isChecked);
    if (!wide.hasFailed || widened(code) === code) return linked(llvm, wide, isChecked);
    // Again as it was typed, so that the messages quote that, or in case the widening is at fault.
    const typed = compileMending(llvm, code, isChecked);
    const [line, lineIfWide] = [typed, wide].map(({ printed }) => diagnosticsIn(printed)[0]?.line);
    if (typed.hasFailed && line !== lineIfWide) return { errors: wide.printed, doubt: 'Clang' };
    return linked(llvm, typed, isChecked, 'long and size_t have 32 bits in this program');
  } catch (thrown) {
    // Clang has the browser's shallow stack too, and its memory.
    return { errors: '', doubt: String(thrown) };
  }
}
