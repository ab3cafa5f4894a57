import { html, nothing, type ReactiveControllerHost } from 'lit';
import { cache } from 'lit/directives/cache.js';
import type { Markup } from './context.js';

/** A quiet link and what it opens. That costs nothing while closed, and keeps what was typed in it. */
export class Toggle {
  isOpen = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  button(title: string, { part, pressed }: { part?: string; pressed?: () => void } = {}): Markup {
    const toggle = (): void => {
      this.isOpen = !this.isOpen;
      pressed?.();
      this.host.requestUpdate();
    };
    return html`<button
      type="button"
      class="quiet"
      part=${part ?? nothing}
      aria-expanded=${this.isOpen}
      @click=${toggle}
    >${title}</button>`;
  }

  close(): void {
    this.isOpen = false;
    this.host.requestUpdate();
  }

  content(make: () => Markup): unknown {
    return cache(this.isOpen ? make() : nothing);
  }
}
