// What a reload keeps besides the draft. It lasts as long as the tab, which a shared computer needs.
import { inStorage } from '../../../core/host/storage.js';

/** Raise it when the shape of a report changes. An older one is then left unread. */
const version = 1;

const keyOf = (name: string): string => `circlework-check-${version} ${name}`;

export function keep(name: string, value: unknown): void {
  const text = JSON.stringify(value ?? null, (_, item) =>
    typeof item === 'bigint' ? { bigint: String(item) } : item,
  );
  inStorage('sessionStorage', (storage) => storage.setItem(keyOf(name), text));
}

export function kept<Value>(name: string): Value | undefined {
  const revived = (_: string, item: { bigint?: string } | null): unknown =>
    item?.bigint ? BigInt(item.bigint) : item;
  return inStorage(
    'sessionStorage',
    (storage) => JSON.parse(storage.getItem(keyOf(name)) ?? 'null', revived) ?? undefined,
  );
}
