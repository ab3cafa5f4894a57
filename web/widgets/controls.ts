import { html, nothing } from 'lit';
import type { Context, Markup } from './panel.js';

/** An input listener that gets the box's text. */
export function onText(listener: (text: string) => void): (event: Event) => void {
  return (event) => listener((event.target as HTMLInputElement).value);
}

/** A button for each of these keys, of which one is pressed. */
export function choices<Key extends string>(
  labels: Record<Key, string>,
  chosen: Key,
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
