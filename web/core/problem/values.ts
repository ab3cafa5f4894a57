/** Text by link key. */
export type Values = Readonly<Record<string, string>>;

export function areSame(a: Values, b: Values): boolean {
  return Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);
}

export function asValues(given: Readonly<Record<string, bigint>>): Values {
  return Object.fromEntries(Object.entries(given).map(([key, value]) => [key, String(value)]));
}

export function numbers<const Keys extends string[]>(
  read: Values,
  ...keys: Keys
): { [Index in keyof Keys]: bigint } {
  const values = keys.map((key) => BigInt(read[key] ?? 'missing'));
  return values as { [Index in keyof Keys]: bigint };
}
