// What typed or pasted text is meant as. The core does the reading; this only chooses.

import type { Field, Problem, Values } from '../../problems/problem.js';
import { askToRead } from '../../problems/solve-form.js';
import { longText } from '../../tasks/long-text.js';
import type { Ask } from '../../tasks/tasks.js';

export function fieldFor(ask: Ask, box: Field, text: string, values: Values = {}): Field {
  return box.twin?.isMeant(text, values, ask) ? box.twin : box;
}

export function isWholeInput(ask: Ask, problem: Problem, text: string): boolean {
  if (/^\d*$/.test(text)) return false; // the usual case, which is not worth an error from the core
  return text.length <= longText && ask('readForms', problem.id, text, 0, 0).state.is === 'done';
}

/** Whether pasted text such as " 000 000" carries on what stands before the caret. */
export function continuesBox(ask: Ask, box: Field, input: HTMLInputElement, text: string): boolean {
  const before = input.value.slice(0, input.selectionStart ?? 0);
  const isJoined = /[\s,;]$/.test(before) || /^[\s,;]/.test(text);
  if (!before || !isJoined || text.length > longText || /[\r\n]/.test(text)) return false;
  const joined = before + text + input.value.slice(input.selectionEnd ?? 0);
  return askToRead(ask, box, joined).state.is === 'done';
}

/** Whether text of at most `longText` characters, pasted into a box, is meant for the whole form. */
export function isForWholeForm(ask: Ask, problem: Problem, box: Field, text: string): boolean {
  const hasLines = /[\r\n]/.test(text.trim());
  const fitsBox = askToRead(ask, fieldFor(ask, box, text), text).state.is === 'done';
  // A one-line box would join the lines, and "3⏎100" would become the number 3 100.
  if (!isWholeInput(ask, problem, text)) return hasLines && !fitsBox;
  const isMeantForBox = box.kind === 'number' || (text.includes(',') && !hasLines);
  return !(fitsBox && isMeantForBox);
}
