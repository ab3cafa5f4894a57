import type { Language, Translated } from './language.js';
import { en } from './reasons.en.js';
import { ru } from './reasons.ru.js';

export type Reason = keyof typeof en;

/** An error as the core reports it: without wording. */
export interface Failure {
  code: 'syntax' | 'out-of-range' | 'no-solution' | 'too-large';
  reason: Reason;
  field: string;
  details: Record<string, string>;
  line: number;
  column: number;
}

const reasons: Translated<Record<Reason, string>> = { en, ru };

const places: Translated<(failure: Failure) => string> = {
  en: ({ line, column }) => `line ${line}, column ${column}`,
  ru: ({ line, column }) => `строка ${line}, символ ${column}`,
};

/** Estimates read better as 2.4·10^9 than as ten digits. */
export function roughly(steps: number): string {
  if (steps < 1e5) return String(steps);
  const [mantissa, exponent] = steps.toExponential(1).split('e+');
  return mantissa === '1.0' ? `10^${exponent}` : `${mantissa}·10^${exponent}`;
}

/** Puts each detail in place of its {name}, and rounded in place of {~name}. */
export function filledIn(wording: string, details: Record<string, string>): string {
  return wording.replace(/\{(~?)(\w+)\}/g, (_, style: string, name: string) => {
    const value = details[name] ?? '';
    return style === '~' ? roughly(Number(value)) : value;
  });
}

export function describeCause({ reason, details }: Failure, language: Language): string {
  return filledIn(reasons[language][reason], details);
}

/** The field, the place and the cause. */
export function describeFailure(failure: Failure, language: Language): string {
  const field = failure.field === 'input' && language === 'ru' ? 'ввод' : failure.field;
  const place = failure.line > 0 ? `, ${places[language](failure)}` : '';
  return `${field}${place}: ${describeCause(failure, language)}`;
}
