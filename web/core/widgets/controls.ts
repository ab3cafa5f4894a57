import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Context, Markup } from './context.js';

/** An input listener that gets the box's text. */
export function onText(listener: (text: string) => void): (event: Event) => void {
  return (event) => listener((event.target as HTMLInputElement).value);
}

/** A click listener that takes a double click for one click. */
export function onOneClick(listener: (event: PointerEvent) => void): (event: PointerEvent) => void {
  return (event) => event.detail <= 1 && listener(event);
}

/** A button for each of these keys, of which one is pressed. */
export function choices<Key extends string>(
  labels: Record<Key, string>,
  chosen: string,
  choose: (key: Key) => void,
): Markup[] {
  return (Object.keys(labels) as Key[]).map(
    (key) =>
      html`<button type="button" aria-pressed=${key === chosen} @click=${() => choose(key)}>${labels[key]}</button>`,
  );
}

/** The bar has no value until something is done. */
export function progressBar(share: number, cancel: () => void, { say }: Context): Markup {
  return html`<div class="progress">
    <progress aria-label=${say.working} value=${share || nothing}></progress>
    <button type="button" @click=${cancel}>${say.cancel}</button>
  </div>`;
}

interface Menu {
  name: string;
  label: string;
  /** What it shows, if not its label. */
  text?: string;
  items: string[];
  /** The items from this one on have a heading. */
  group?: { from: number; label: string };
  /** −1 for none. */
  chosen: number;
  choose(index: number): void;
}

/** The browser's own menu, behind a quiet link. */
export function quietMenu({
  name,
  label,
  text = label,
  items,
  group,
  chosen,
  choose,
}: Menu): Markup {
  const options = items.map(
    (item, i) => html`<option .selected=${live(i === chosen)}>${item}</option>`,
  );
  const change = (event: Event): void =>
    choose((event.target as HTMLSelectElement).selectedIndex - 1);
  return html`<span class="quiet menu"><span aria-hidden="true">${text}</span>
    <select name=${name} aria-label=${label} @change=${change}>
      <option disabled .selected=${live(chosen < 0)}>${label}</option>
      ${options.slice(0, group?.from)}
      ${group ? html`<optgroup label=${group.label}>${options.slice(group.from)}</optgroup>` : nothing}
    </select>
  </span>`;
}

export function themeSwitch({ keys, say }: Context): Markup {
  function change({ currentTarget }: Event): void {
    const { colorScheme } = getComputedStyle(currentTarget as Element);
    keys.set({ theme: colorScheme === 'dark' ? 'light' : 'dark' });
  }
  return html`<button type="button" class="quiet" @click=${change}>${say.switchTheme}</button>`;
}
