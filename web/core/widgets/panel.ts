import { LitElement } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Context } from './context.js';
import type { Stage } from './stage.js';

/**
 * A piece of <circle-work> with state of its own. It has no shadow root, so that its parts stay
 * where a host page finds them. Off the page it keeps its state and does nothing.
 */
export class Panel extends LitElement {
  @property({ attribute: false }) context!: Context;

  /** Its picture, if it has one. */
  declare readonly stage?: Stage;

  /** Takes what was dropped on the element. */
  openFiles?(files: File[]): void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    this.classList.add('panel');
    return this;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  /** On a phone, what the user has just asked for may be off the screen. */
  protected reveal(selector: string): void {
    requestAnimationFrame(() => this.querySelector(selector)?.scrollIntoView({ block: 'nearest' }));
  }
}

/** A course page may include the script once for each embedded element. */
export function defineOnce(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
