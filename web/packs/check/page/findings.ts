// The pieces that a report and the table of marks both show.
import { html, nothing } from 'lit';
import type { Markup } from '../../../core/widgets/context.js';
import type { Finding } from '../judging/runner.js';

export function labelled(label: string, content: Markup): Markup {
  return html`<div><dt class="note">${label}</dt><dd>${content}</dd></div>`;
}

/** It takes the focus, so that the keyboard can scroll it. */
export function labelledText(label: string, text: string): Markup {
  return labelled(label, html`<pre tabindex="0">${text}</pre>`);
}

export function explainedCause({ id, text, line }: Finding, link: Markup): Markup {
  return html`<p class="remark" part="cause" data-value=${id} data-line=${line ?? nothing}>${text}${link}</p>`;
}

export const cause = (finding: Finding): Markup => explainedCause(finding, nothing);

export function unjudged(doubt: string | undefined): Markup {
  return doubt ? html`<p class="remark">${doubt}</p>` : nothing;
}
