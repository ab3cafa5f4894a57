// The element's attributes are its whole stored state, and a link is a copy of them.

import { languageRound } from '../host/surroundings.js';
import { type Language, pickLanguage } from '../i18n/language.js';
import { findProblem, has, problems } from '../problem/catalogue.js';
import { fieldsOf, type Problem } from '../problem/problem.js';
import { defaultSet, type Entries, type SetKeys, settingKeys, termKeys } from './link.js';

const modes = ['explore', 'learn', 'practice', 'check', 'marks'] as const;
export type Mode = (typeof modes)[number];

const views = ['full', 'figure', 'task'] as const;
type View = (typeof views)[number];

export const editorNames = { python: 'Python', cpp: 'C++' };
export type EditorId = keyof typeof editorNames;
const editors = Object.keys(editorNames) as EditorId[];

export const valueKeys = (): string[] => [
  ...new Set(problems.flatMap(fieldsOf).map(({ key }) => key)),
];

export const allKeys = (): string[] => ['problem', ...valueKeys(), 'turn', 'place', ...settingKeys];

const commonKeys = ['problem', 'lang', 'theme', 'view', 'mode', 'solutions'];

export const inputKeys = (problem: Problem): string[] => fieldsOf(problem).map(({ key }) => key);

const keysOfMode: Record<Mode, (problem: Problem) => string[]> = {
  explore: (problem) => [...inputKeys(problem), 'turn', 'place', 'answer'],
  learn: (problem) => [...inputKeys(problem), 'step', 'answer'],
  practice: () => [...Object.keys(defaultSet), 'problems'],
  check: () => ['editor'],
  marks: () => [],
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

  get view(): View {
    return views.find((view) => view === this.get('view')) ?? 'full';
  }

  /** Whether the keys make a teacher's own problem of the open one. */
  get isPosed(): boolean {
    return !!this.problem.isPosable && termKeys.some((key) => this.get(key));
  }

  /** A task is always Practice or Check. Elsewhere, a mode that the problem lacks opens Explore. */
  get mode(): Mode {
    const mode =
      modes.find((one) => one === this.get('mode')) ??
      (this.isPosed && this.view === 'full' ? 'check' : 'explore');
    if (this.view === 'task') return mode === 'practice' ? mode : 'check';
    return this.offers(mode) ? mode : 'explore';
  }

  /** Whether the open problem has what that mode needs. */
  offers(mode: Mode): boolean {
    if (mode === 'check' && this.isPosed) return true;
    return mode === 'explore' || mode === 'marks' || has(this.problem, mode);
  }

  get editor(): EditorId {
    return editors.find((editor) => editor === this.get('editor')) ?? 'python';
  }

  get practiceSet(): SetKeys {
    const given = this.entries(Object.keys(defaultSet)).filter(([, value]) => value);
    return { ...defaultSet, ...Object.fromEntries(given) };
  }

  /** The ids of the problems that the tasks take in turn. Some may be unknown. */
  get problemIds(): string[] {
    const listed = this.mode === 'practice' ? this.get('problems')?.match(/[^\s,;]+/g) : null;
    return listed ?? [this.problem.id];
  }

  /** Those of them that are known. */
  get problems(): Problem[] {
    return this.problemIds.flatMap((id) => findProblem(id) ?? []);
  }

  /** The title of the work, if it is to be handed in. */
  get handin(): string | undefined {
    return (this.view === 'task' && this.get('handin')?.trim()) || undefined;
  }

  get language(): Language {
    return pickLanguage([this.get('lang'), languageRound(this.element), ...navigator.languages]);
  }

  /** The first problem, if the key names none that is known. */
  get problem(): Problem {
    return findProblem(this.get('problem') ?? '') ?? (problems[0] as Problem);
  }

  /** What `problem` or `problems` names, though there is no such problem. */
  get unknownProblem(): string | undefined {
    return [this.get('problem') ?? '', ...this.problemIds].find((id) => id && !findProblem(id));
  }

  get hidesAnswer(): boolean {
    return this.get('answer') === 'hidden';
  }

  get hidesSolutions(): boolean {
    return this.get('solutions') === 'hidden';
  }

  /** Those of these keys that are present. */
  entries(keys: readonly string[] = allKeys()): Entries {
    return keys.flatMap((key): Entries => {
      const value = this.get(key);
      return value === null ? [] : [[key, value]];
    });
  }

  /** The keys that go into a link. The rest could leak something, such as the seed of the homework. */
  get usedKeys(): string[] {
    const used = [
      ...commonKeys,
      ...keysOfMode[this.mode](this.problem),
      ...(this.isPosed && this.mode !== 'explore'
        ? [...inputKeys(this.problem), ...termKeys, 'story']
        : []),
      ...(this.handin ? ['handin', 'seed'] : []),
    ];
    return allKeys().filter((key) => used.includes(key));
  }
}
