export type Language = 'en' | 'ru';

export type Translated<Words = string> = Record<Language, Words>;

export function inEachLanguage<Words>(wording: (language: Language) => Words): Translated<Words> {
  return { en: wording('en'), ru: wording('ru') };
}

/** The first of these tags ('ru', 'en-GB', 'ru_RU.UTF-8') that is understood, or English. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const found = tags.find((tag) => /^(en|ru)(?![a-z])/i.test(tag ?? ''));
  return found?.toLowerCase().startsWith('ru') ? 'ru' : 'en';
}

/** In threes from the right; a number of up to four digits stays whole. */
export function digitGroups(number: bigint | number | string): string[] {
  const digits = String(number);
  if (digits.length <= 4) return [digits];
  const head = digits.length % 3 || 3;
  return [digits.slice(0, head), ...(digits.slice(head).match(/.../g) ?? [])];
}

/** Between groups of digits. It must not reach text that can be selected: no program reads it. */
export const digitGap = '\u202F';

export function grouped(number: bigint | number | string): string {
  return digitGroups(number).join(digitGap);
}

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** 10^18 as 10¹⁸. */
export function raised(text: string): string {
  return text.replace(/\^(\d+)/g, (_, power: string) =>
    [...power].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join(''),
  );
}

/** The number with its noun: two forms for English, three for Russian (1 болт, 2 болта, 5 болтов). */
export function counted(number: bigint, one: string, few: string, many?: string): string {
  if (many === undefined) return `${grouped(number)} ${number === 1n ? one : few}`;
  // Intl.PluralRules takes no bigint, and in Russian only the last two digits matter.
  const form = new Intl.PluralRules('ru').select(Number(number % 100n));
  return `${grouped(number)} ${form === 'one' ? one : form === 'few' ? few : many}`;
}
