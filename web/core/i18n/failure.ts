import { type Language, raised, type Translated } from './language.js';
import { en } from './reasons.en.js';
import { ru } from './reasons.ru.js';

/** A pack adds its own to this type, and to the wording with `addReasons`. */
export interface Reasons extends Record<keyof typeof en, string> {}
export type Reason = keyof Reasons;

/** An error as the core reports it: without wording. */
export interface Failure {
  code: 'syntax' | 'out-of-range' | 'no-solution' | 'too-large';
  reason: Reason;
  field: string;
  details: Record<string, string>;
  line: number;
  column: number;
}

const reasons = { en, ru } as Translated<Reasons>;

export function addReasons(more: Translated<Partial<Reasons>>): void {
  Object.assign(en, more.en);
  Object.assign(ru, more.ru);
}

const places: Translated<(failure: Failure) => string> = {
  en: ({ line, column }) => `line ${line}, column ${column}`,
  ru: ({ line, column }) => `строка ${line}, символ ${column}`,
};

/** Estimates read better as 2.4·10⁹ than as ten digits. */
export function roughly(steps: number): string {
  if (steps < 1e5) return String(steps);
  const [mantissa, exponent] = steps.toExponential(1).split('e+');
  return raised(mantissa === '1.0' ? `10^${exponent}` : `${Number(mantissa)}·10^${exponent}`);
}

/** Puts each detail in place of its {name}, and rounded in place of {~name}. */
export function filledIn(wording: string, details: Record<string, string>): string {
  return wording.replace(/\{(~?)(\w+)\}/g, (_, style: string, name: string) => {
    const value = details[name] ?? '';
    return style === '~' ? roughly(Number(value)) : value;
  });
}

/** How one problem's page names things. */
export interface OwnWording {
  /** A label for each key and letter. */
  fields: Readonly<Record<string, string>>;
  /** For errors whose usual text names a key. */
  reasons?: Partial<Record<Reason, string>>;
}

export function describeCause(
  { reason, details }: Failure,
  language: Language,
  own?: OwnWording,
): string {
  return filledIn(own?.reasons?.[reason] ?? reasons[language][reason], details);
}

/** A box shows its letter, or else only its label. A longer key is an English word. */
export function fieldName(key: string, language: Language, own?: OwnWording): string {
  const label = key.length > 1 ? own?.fields[key] : undefined;
  if (language === 'ru') return key === 'input' ? 'ввод' : (label ?? key);
  return label && !label.includes(key) ? `${label} (${key})` : key;
}

/** The field, the place and the cause. */
export function describeFailure(failure: Failure, language: Language, own?: OwnWording): string {
  const place = failure.line > 0 ? `, ${places[language](failure)}` : '';
  return `${fieldName(failure.field, language, own)}${place}: ${describeCause(failure, language, own)}`;
}
