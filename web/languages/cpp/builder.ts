// A program made into wasm.
import { sourceName } from '../../judge/cpp/flags.js';
import type { NotCompiled } from '../../judge/runner.js';
import { mended, rareIncludes, widened } from './as-gcc.js';
import { compile, type Dialect, link } from './commands.js';
import { diagnosticsIn, hasNameClash, includesEverything, mightSuitGcc } from './diagnostics.js';
import type { Llvm, ToolRun } from './llvm.js';

export type Refusal = Omit<NotCompiled, 'findings'>;

export interface Built {
  wasm: Uint8Array<ArrayBuffer>;
  /** Why a failure of this build would prove nothing, or ''. */
  doubt: string;
}

interface Attempt extends ToolRun, Dialect {
  code: string;
}

const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);

function refusalOf(code: string, errors: string): Refusal {
  return { errors, doubt: mightSuitGcc(code, errors) ? 'Clang' : '' };
}

export class Builder {
  /** The last program that compiled, and how. */
  private last: { code: string; attempt: Attempt; doubt: string } | undefined;

  constructor(private readonly llvm: Llvm) {}

  build(code: string, isChecked: boolean): Built | Refusal {
    try {
      const found = this.last?.code === code ? this.last : this.findWay(code);
      if ('errors' in found) return found;
      this.last = found;
      const { attempt, doubt } = found;
      const object = isChecked ? this.compile(attempt.code, attempt, true) : attempt;
      const { hasFailed, printed, made } = this.llvm.run(link(isChecked), {
        'program.o': object.made,
      });
      return hasFailed ? refusalOf(code, printed) : { wasm: made, doubt };
    } catch (thrown) {
      // Clang has the browser's shallow stack too.
      return { errors: '', doubt: String(thrown) };
    }
  }

  private findWay(code: string): NonNullable<Builder['last']> | Refusal {
    const wide = this.tryDialects(widened(code));
    if (!wide.hasFailed) return { code, attempt: wide, doubt: '' };
    // Again as it was typed, so that the messages quote that, or in case the widening is at fault.
    const typed = widened(code) === code ? wide : this.compileMending(code, wide);
    if (!typed.hasFailed)
      return { code, attempt: typed, doubt: 'long and size_t have 32 bits here' };
    const [line, lineIfWide] = [typed, wide].map(({ printed }) => diagnosticsIn(printed)[0]?.line);
    return line === lineIfWide
      ? refusalOf(code, typed.printed)
      : { errors: typed.printed, doubt: 'Clang' };
  }

  /** After a clash of names, goes on as g++ would: with the program's own headers, then as C++14. */
  private tryDialects(code: string): Attempt {
    const first = this.compileMending(code, { standard: 'gnu++20', hasOwnHeaders: false });
    if (!hasNameClash(first.printed)) return first;
    const standards = ['gnu++20', 'gnu++14'] as const;
    for (const standard of standards.slice(includesEverything(code) ? 1 : 0)) {
      const next = this.compileMending(first.code, { standard, hasOwnHeaders: true });
      if (!next.hasFailed) return next;
    }
    return first;
  }

  private compileMending(code: string, dialect: Dialect): Attempt {
    const attempt = this.compile(code, dialect, false);
    const better = mended(code, diagnosticsIn(attempt.printed));
    return better === code ? attempt : this.compileMending(better, dialect);
  }

  private compile(code: string, { standard, hasOwnHeaders }: Dialect, isChecked: boolean): Attempt {
    const opening = `const bool circlework::isChecked = ${isChecked};\n${rareIncludes(code)}`;
    const files = { [sourceName]: bytesOf(code), 'opening.hpp': bytesOf(opening) };
    const dialect = { standard, hasOwnHeaders };
    return { ...this.llvm.run(compile(dialect, isChecked), files), ...dialect, code };
  }
}
