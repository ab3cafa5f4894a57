// The warnings of g++, Clang and Free Pascal that point at a fault.
import { warningsIn } from '../diagnostics.js';

export interface Warning {
  /**
   * `mismatch` is a format of another kind than its value; `narrowPrint` and `narrowRead` are ones
   * with too few bits, which do no harm to small values.
   */
  kind:
    | 'unset'
    | 'mismatch'
    | 'noAddress'
    | 'narrowPrint'
    | 'narrowRead'
    | 'comma'
    | 'ownValue'
    | 'comparison'
    | 'emptyBody'
    | 'assignment'
    | 'xor';
  line: number;
  /** The variable; or the type that a format is for, and the one that it is given. */
  name: string;
  given: string;
}

const unset =
  /'(\w+)' (?:is|may be) (?:used )?uninitialized|ariable (?:"(\w+)" )?does not seem to be initialized/;
const format =
  /(?:specifies type|expects argument of type) '(.+?)'.* has type (?:'.+?' [({]aka )?'(.+?)'/;

/** As people write it: g++ says "long long int*". */
const plainType = (type: string): string => type.replace(/(?<=long|short) int\b|\s(?=\*)/g, '');

function formatKind(wanted: string, given: string): Warning['kind'] | undefined {
  const isPointer = (type: string): boolean => /[*[]/.test(type);
  const isReal = (type: string): boolean => /double|float/.test(type);
  const isWide = (type: string): boolean => /long/.test(type);
  if (isPointer(wanted) && !isPointer(given) && !/string/.test(given)) return 'noAddress';
  if (/char.*\(\*\)/.test(given)) return undefined;
  if (isPointer(wanted) !== isPointer(given) || isReal(wanted) || isReal(given)) return 'mismatch';
  if (isWide(given) && !isWide(wanted)) return isPointer(wanted) ? 'narrowRead' : 'narrowPrint';
  return isPointer(wanted) && isWide(wanted) && !isWide(given) ? 'mismatch' : undefined;
}

function warningOf(message: string, text: string): Omit<Warning, 'line'> | undefined {
  const none = { name: '', given: '' };
  const variable = unset.exec(message);
  if (variable) {
    const name = variable[1] ?? variable[2] ?? '';
    const declaresAndUses = new RegExp(
      `\\b(?:int|long|ll|auto|double)\\s+${name}\\s*=[^;,]*\\b${name}\\b`,
    );
    return { ...none, kind: name && declaresAndUses.test(text) ? 'ownValue' : 'unset', name };
  }
  if (/has no effect|result unused|value computed is not used/.test(message)) {
    if (/\bcin\s*>>[^;()]*,\s*\w+\s*[,;]/.test(text)) return { ...none, kind: 'comma' };
    if (/(?:^|[){]|\belse)\s*[\w[\]]+\s*==[^;]*;/.test(text))
      return { ...none, kind: 'comparison' };
  }
  if (/empty body/.test(message)) return { ...none, kind: 'emptyBody' };
  if (/assignment (?:as a condition|used as truth)/.test(message) && /\bif\b/.test(text))
    return { ...none, kind: 'assignment' };
  if (/xor-used-as-pow/.test(message)) return { ...none, kind: 'xor' };
  // g++ on Linux takes Windows' %I64d for %d.
  if (/length modifier 'I64'/.test(message)) {
    const kind = /scanf/.test(text) ? 'narrowRead' : 'narrowPrint';
    return { kind, name: 'int', given: 'long long' };
  }
  const [, name = '', given = ''] = (format.exec(message) ?? []).map(plainType);
  const kind = name && formatKind(name, given);
  return kind ? { kind, name, given } : undefined;
}

/** Free Pascal has no warning of `do;`. The next line shows what was meant, as it does to Clang. */
function emptyPascalBodies(lines: string[]): Warning[] {
  const indent = (text: string): number => text.search(/\S/);
  return lines.flatMap((text, i) => {
    const next = lines[i + 1] ?? '';
    const hasBodyBelow = indent(next) > indent(text) || /^\s*begin\b/i.test(next);
    const isEmpty = /^\s*(?:for|while|if)\b[^/{]*\b(?:do|then)\s*;\s*$/i.test(text);
    return isEmpty && hasBodyBelow ? [{ kind: 'emptyBody', line: i + 1, name: '', given: '' }] : [];
  });
}

export function warningsAbout(code: string, printed: string): Warning[] {
  const lines = code.split('\n');
  const all = warningsIn(printed).flatMap(({ line, message }) => {
    const warning = warningOf(message, lines[line - 1] ?? '');
    return warning ? [{ ...warning, line }] : [];
  });
  all.push(...emptyPascalBodies(lines));
  // Two compilers may have seen the program.
  return all.filter(
    ({ kind, line }, i) => all.findIndex((one) => one.kind === kind && one.line === line) === i,
  );
}
