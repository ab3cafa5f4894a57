// The element's attributes are its whole stored state, and a link is a copy of them.
import { type Language, pickLanguage } from '../i18n/language.js';
import { findProblem, problems } from '../problems/index.js';
import { fieldsOf, type Problem } from '../problems/problem.js';
import { type Entries, settingKeys } from './link.js';

export const modes = ['explore', 'learn', 'practice', 'check'] as const;
export type Mode = (typeof modes)[number];

export const editors = ['python', 'cpp'] as const;
export type EditorId = (typeof editors)[number];

export const valueKeys = [...new Set(problems.flatMap(fieldsOf).map(({ key }) => key))];

export const allKeys = ['problem', ...valueKeys, 'turn', 'place', ...settingKeys];

const commonKeys = ['problem', 'lang', 'theme', 'view', 'mode', 'solutions'];

export const inputKeys = (problem: Problem): string[] => fieldsOf(problem).map(({ key }) => key);

const keysOfMode: Record<Mode, (problem: Problem) => string[]> = {
  explore: (problem) => [...inputKeys(problem), 'turn', 'place', 'answer'],
  learn: (problem) => [...inputKeys(problem), 'step', 'answer'],
  practice: () => ['seed', 'count'],
  check: () => ['editor'],
};

/** Null removes a key, and undefined leaves it as it is. */
export type Changes = Record<string, string | null | undefined>;

/** Reads and writes an element's keys. It keeps no copy of them. */
export class Keys {
  constructor(private readonly element: Element) {}

  get(key: string): string | null {
    return this.element.getAttribute(key);
  }

  set(changes: Changes): void {
    for (const [key, value] of Object.entries(changes)) {
      if (value === null) this.element.removeAttribute(key);
      else if (value !== undefined && value !== this.get(key))
        this.element.setAttribute(key, value);
    }
  }

  get mode(): Mode {
    return modes.find((mode) => mode === this.get('mode')) ?? 'explore';
  }

  get editor(): EditorId {
    return editors.find((editor) => editor === this.get('editor')) ?? 'python';
  }

  get language(): Language {
    return pickLanguage([this.get('lang'), ...navigator.languages]);
  }

  /** The first problem, if the key names none that is known. */
  get problem(): Problem {
    return findProblem(this.get('problem') ?? '') ?? problems[0];
  }

  get isProblemUnknown(): boolean {
    return (this.get('problem') || this.problem.id) !== this.problem.id;
  }

  get hidesAnswer(): boolean {
    return this.get('answer') === 'hidden';
  }

  get hidesSolutions(): boolean {
    return this.get('solutions') === 'hidden';
  }

  /** Those of these keys that are present. */
  entries(keys: readonly string[] = allKeys): Entries {
    return keys.flatMap((key): Entries => {
      const value = this.get(key);
      return value === null ? [] : [[key, value]];
    });
  }

  /** Only these are shared: another mode's seed, say, may be that of the homework. */
  get usedKeys(): string[] {
    const used = [...commonKeys, ...keysOfMode[this.mode](this.problem)];
    return allKeys.filter((key) => used.includes(key));
  }
}
