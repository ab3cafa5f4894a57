// What typed or pasted text is meant as. The core does the reading; this only chooses.

import { hasLines } from '../../host/pasting.js';
import type { Field, Problem } from '../../problem/problem.js';
import { askToRead } from '../../problem/solve-form.js';
import type { Values } from '../../problem/values.js';
import { longText } from '../../queries/long-text.js';
import type { Ask } from '../../queries/queries.js';

export function fieldFor(ask: Ask, box: Field, text: string, values: Values = {}): Field {
  return box.twin?.isMeant(text, values, ask) ? box.twin : box;
}

export function isWholeInput(ask: Ask, problem: Problem, text: string): boolean {
  if (/^\d*$/.test(text)) return false; // the usual case, which is not worth an error from the core
  return text.length <= longText && ask('readForms', problem.id, text, 0, 0).state.is === 'done';
}

/** The 50 of "n = 50", if that is all there is and the box is n's. */
export function labelledValue(ask: Ask, box: Field, text: string): string | undefined {
  const [, name, value = ''] = /^(\w+)\s*[=:] *(\S.*)$/.exec(text.trim()) ?? [];
  const field = fieldFor(ask, box, value);
  return name?.toLowerCase() === field.key && !askToRead(ask, field, value).failure
    ? value
    : undefined;
}

/**
 * - form: the text is a whole input, or is refused as one.
 * - either: a value for the box, and a whole input too.
 * - value: several words for the box, which must not run into the digits that it holds.
 * - piece: goes in at the caret.
 */
export type Meaning = 'form' | 'either' | 'value' | 'piece';

const label = /[=:]/;
const severalNumbers = /\d,?[\s;]+\d|,.*,/;
/** Such as "000 000", ", 9, 11" or "+ 7", which carry on what stands in the box. */
const continuation = /^[\s,]*0\d\d([\s,]\d{3})*$|^[,;]|^[-+*^] /;

/** Decided from the text alone, which has at most `longText` characters. */
export function meaningOf(ask: Ask, problem: Problem, box: Field, pasted: string): Meaning {
  const text = pasted.trim();
  if (hasLines(text)) return 'form';
  if (continuation.test(text)) return 'piece';
  const { failure } = askToRead(ask, fieldFor(ask, box, text), text);
  const isList = box.kind !== 'number';
  if (isWholeInput(ask, problem, text)) {
    // Grouped digits in a list get their error there, and are not taken apart for the form.
    const isForList = failure ? failure.reason === 'split-thousands' : text.includes(',');
    return (isList ? isForList : !failure) ? 'either' : 'form';
  }
  if (failure && (label.test(text) || (!isList && severalNumbers.test(text)))) return 'form';
  return /[\s,;]/.test(text) ? 'value' : 'piece';
}

/** Whether text of this meaning, put in between `before` and `after`, could be misread. */
export function mustReplace(
  meaning: Meaning,
  before: string,
  text: string,
  after: string,
): boolean {
  const touches = (left: string, right: string): boolean =>
    /[^\s,;]/.test(left.slice(-1)) && /^[^\s,;]/.test(right);
  if (meaning === 'piece') return false;
  const inserted = text.replace(/[\r\n]/g, '');
  if (touches(before, inserted) || touches(inserted, after)) return true;
  // A comma typed first says that the list goes on.
  return meaning === 'either' && before + after !== '' && !/[,;]\s*$/.test(before);
}
