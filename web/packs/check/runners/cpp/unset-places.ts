// The places where a program gets memory with no first value, in the LLVM text that Clang makes of it.
// Clang marks those of variables when it is asked to start each at 0.

/** The line and the column in the source, from 1. */
export interface Place {
  line: number;
  column: number;
  isVariable: boolean;
}

/** All but the library's own, which start with the namespace std::__2. */
const ownFunction = /^define (?!.*@_ZZ?N[KVRO]*St3__2).*\n[\s\S]*?^}/gm;

export const sizes: Record<string, number> = {
  ...{ i8: 1, i16: 2, i32: 4, i64: 8, i128: 16 },
  ...{ float: 4, double: 8, fp128: 16, ptr: 8 },
};

const scalar = String.raw`store (?:volatile )?(?<type>${Object.keys(sizes).join('|')}) \S+, ptr (?<scalar>%[^,]+),`;
const array = String.raw`call void @llvm\.memset\S+\(ptr [^%]*(?<array>%[^,]+), i8 0, i64 (?<length>[^,]+),`;
/** If `new` may throw, what comes next is under the label that follows it. */
const heap =
  String.raw`(?<heap>%\S+) = (?:call|invoke) .*@(?:_Zn[aw]m|malloc)\(i64 noundef (?<bytes>[^)]+)\).*` +
  String.raw`(?:\n +to label .*\n\n.*)?`;
const place = new RegExp(`^  (?:(?:${scalar}|${array}).*!annotation .*|${heap})$`, 'gm');

type Found = Partial<Record<'type' | 'scalar' | 'array' | 'length' | 'heap' | 'bytes', string>>;

/**
 * Calls library/circlework/unset.hpp at each place, with the place's index. The line tables have
 * then done their work, and would only slow the optimiser down.
 */
export function withChosenFilling(compiled: string): { text: string; places: Place[] } {
  const places: Place[] = [];
  function filled(whole: string, ...rest: unknown[]): string {
    const { type = '', scalar, array, length, heap, bytes } = rest.at(-1) as Found;
    const id = /!dbg (!\d+)/.exec(whole)?.[1];
    const location = new RegExp(`^${id} = !DILocation\\(line: (\\d+), column: (\\d+)`, 'm');
    const [, line = 0, column = 0] = location.exec(compiled) ?? [];
    const values = `ptr ${scalar ?? array ?? heap}, i64 ${sizes[type] ?? length ?? bytes}, i32 ${places.length}`;
    places.push({ line: Number(line), column: Number(column), isVariable: !heap });
    return `${heap ? `${whole}\n` : ''}  call void @circlework_unset(${values})`;
  }
  const text = compiled
    .replace(ownFunction, (body) => body.replace(place, filled))
    .replace(/,? !dbg !\d+(?=(?:, !.*| \{)?$)|^!llvm\.dbg\.cu = .*/gm, '');
  return { text, places };
}
