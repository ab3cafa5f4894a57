import { html, type ReactiveControllerHost } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Reading } from '../../problems/solve-form.js';
import type { Markup } from '../../widgets/panel.js';

export function isExtra({ box }: Reading): boolean {
  return box.whenEmpty === 'optional';
}

/** The fold for all that goes beyond the original problem. It opens when a link or a click uses that. */
export class More {
  isOpen = false;
  private seen = '';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly closed: () => void,
  ) {}

  update(readings: Reading[], hasRefusedText: boolean): void {
    const used = readings.filter((reading) => isExtra(reading) && reading.text.trim());
    const texts = used.map(({ box, text }) => `${box.key}=${text}`).join('&');
    if (hasRefusedText || used.some(({ failure }) => failure) || (texts && texts !== this.seen))
      this.isOpen = true;
    this.seen = texts;
  }

  render(title: string, content: Markup): Markup {
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.isOpen = !this.isOpen;
      if (!this.isOpen) this.closed();
      this.host.requestUpdate();
    };
    return html`<details class="more" .open=${live(this.isOpen)}>
      <summary @click=${toggle}>${title}</summary>
      <div class="stack">${content}</div>
    </details>`;
  }
}
