import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Context, Markup } from '../context.js';

function verdict(stated: string, right: string, { say }: Context): string {
  if (stated === right) return say.outputAgrees;
  const [theirs = [], ours = []] = [stated, right].map((text) => text.trimEnd().split('\n'));
  if (theirs.length !== ours.length) return say.outputMiscounts(theirs.length > ours.length);
  const index = ours.findIndex((answer, i) => answer !== theirs[i]);
  return say.outputDiffers(theirs[index] ?? '', ours.length > 1 ? index + 1 : undefined);
}

/** Whether the output that came with a sample is right. Both have one answer to a line. */
export function statedOutput(
  stated: string | undefined,
  right: string | undefined,
  context: Context,
): Markup {
  if (!stated || right === undefined) return nothing;
  const text = guard([stated, right, context.language], () => verdict(stated, right, context));
  return html`<p class="stated ${stated === right ? 'good' : 'error'}">${text}</p>`;
}
