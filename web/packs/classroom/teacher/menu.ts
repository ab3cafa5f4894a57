import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Markup } from '../../../core/widgets/context.js';
import { onText } from '../../../core/widgets/controls.js';

export function menu<Key extends string>(
  name: string,
  label: string,
  items: Partial<Record<Key, string>>,
  chosen: Key,
  choose: (key: Key) => void,
): Markup {
  const option = (key: Key): Markup =>
    html`<option value=${key} .selected=${live(key === chosen)}>${items[key]}</option>`;
  return html`<select name=${name} aria-label=${label} @change=${onText((key) => choose(key as Key))}>
    ${(Object.keys(items) as Key[]).map(option)}
  </select>`;
}
