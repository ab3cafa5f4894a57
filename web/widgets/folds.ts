import { html, nothing, type ReactiveControllerHost } from 'lit';
import { cache } from 'lit/directives/cache.js';
import { live } from 'lit/directives/live.js';
import type { Markup } from './panel.js';

/** Secondary panels. A closed one costs nothing, since its content is not made. */
export class Folds {
  private readonly opened = new Set<string>();

  constructor(private readonly host: ReactiveControllerHost) {}

  render(id: string, title: string, content: () => Markup): Markup {
    const isOpen = this.opened.has(id);
    const toggle = (event: Event): void => {
      event.preventDefault();
      if (!this.opened.delete(id)) this.opened.add(id);
      this.host.requestUpdate();
    };
    return html`<details data-fold=${id} .open=${live(isOpen)}>
      <summary @click=${toggle}>${title}</summary>
      ${cache(isOpen ? html`<div class="stack">${content()}</div>` : nothing)}
    </details>`;
  }
}
