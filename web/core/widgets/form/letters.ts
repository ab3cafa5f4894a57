// A list of two film lengths is typed as the statement has it: a and b, each in a box.
import type { Field } from '../../problem/problem.js';
import { askToRead, type Reading } from '../../problem/solve-form.js';
import type { Ask } from '../../queries/queries.js';

/** No two numbers are spelled longer. */
const maxText = 300;
/** Keeps the place of a box that holds no number, so that the list is refused and not misread. */
const unread = '?';
const oneWord = /^[^\s,;]+$/;

const boxOf = (letter: string): Field => ({ key: letter, kind: 'number' });

/** Takes a list apart into its letters' boxes, and puts it together again. */
export class Letters {
  /** The list as it was last typed, and the boxes that it came from. The list's own box has none. */
  private typed: { list: string; parts?: string[] } | undefined;

  /** The reading itself, unless it is shown in letters. */
  boxesOf(reading: Reading, ask: Ask): Reading[] {
    const { box: list, text, failure } = reading;
    const parts = this.partsOf(list, text, ask);
    if (!parts) return [reading];
    return parts.map((text, i) => {
      const box = boxOf(list.letters?.[i] ?? '');
      const query = text.trim() ? askToRead(ask, box, text) : undefined;
      const read = query?.value?.toString();
      const isBlamed = failure && read !== undefined && failure.details.value === read;
      const own = query?.failure ?? (isBlamed ? { ...failure, column: 0 } : undefined);
      return { box, field: box, text, read, failure: own };
    });
  }

  /** What `list` holds once `text` is in the box of `key`, which is its own or a letter's. */
  listWith(list: Field, before: string, key: string, text: string, ask: Ask): string {
    const index = list.letters?.indexOf(key) ?? -1;
    const parts = index < 0 ? undefined : this.partsOf(list, before, ask);
    if (!parts) {
      this.typed = { list: text };
      return text;
    }
    const changed = parts.map((part, i) => (i === index ? text : part));
    const spelled = changed.map((part) => {
      const { value } = askToRead(ask, boxOf(key), part);
      if (value === undefined) return unread + part.trim().replaceAll(',', ';');
      return oneWord.test(part.trim()) ? part.trim() : String(value);
    });
    this.typed = {
      list: changed.some((part) => part.trim()) ? spelled.join(', ') : '',
      parts: changed,
    };
    return this.typed.list;
  }

  private partsOf(list: Field, text: string, ask: Ask): string[] | undefined {
    const { letters } = list;
    if (!letters) return undefined;
    if (text === this.typed?.list) return this.typed.parts;
    if (!text.trim()) return letters.map(() => '');
    if (text.length > maxText) return undefined;
    const split = text.split(',').map((part) => part.trim());
    const read = askToRead(ask, list, text).value?.toString().split(',');
    if ((read ?? split).length !== letters.length) return undefined;
    if (read)
      return split.length === read.length && split.every((part) => oneWord.test(part))
        ? split
        : read;
    return split.some((part) => part.startsWith(unread))
      ? split.map((part) => (part.startsWith(unread) ? part.slice(unread.length) : part))
      : undefined;
  }
}
