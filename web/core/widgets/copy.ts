import { html, nothing } from 'lit';
import type { Context, Markup } from './context.js';

const noticeMilliseconds = 2500;

/** Cross-origin frames and plain http have no clipboard API, but the old command still works. */
function copyBySelecting(button: HTMLElement, text: string): boolean {
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  button.after(box);
  box.select();
  const isCopied = document.execCommand('copy');
  box.remove();
  button.focus();
  return isCopied;
}

/**
 * `what` tells apart several buttons on one page for a screen reader.
 * With `link`, it is a quiet link of those words.
 */
export function copyButton(text: string, { say }: Context, what = '', link = ''): Markup {
  async function copy(event: Event): Promise<void> {
    const button = event.currentTarget as HTMLElement;
    const notice = button.nextElementSibling as HTMLElement;
    try {
      await navigator.clipboard.writeText(text);
      notice.textContent = say.copied;
    } catch {
      notice.textContent = copyBySelecting(button, text) ? say.copied : say.notCopied;
    }
    setTimeout(() => notice.replaceChildren(), noticeMilliseconds);
  }
  return html`<span class="copy">
    <button
      type="button"
      class=${link && 'quiet'}
      aria-label=${what ? `${say.copy}: ${what}` : nothing}
      @click=${copy}
    >${link || say.copy}</button><span class="note" role="status"></span>
  </span>`;
}

/** For a box of text to copy: a frame may be denied the clipboard. */
export function selectAll({ target }: Event): void {
  (target as HTMLTextAreaElement).select();
}
