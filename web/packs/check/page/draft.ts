import { fromLocalStorage, withEarlierSitting } from '../../store/migration.js';
import { Shelf } from '../../store/shelf.js';

export const drafts = new Shelf<string>(
  'drafts',
  1,
  fromLocalStorage('circlework-draft-', withEarlierSitting),
);

/** A pupil's program for one problem and dialect. It comes only from the editor, and stays here. */
export class Draft {
  readonly key: string;

  /** `owner` is a sitting, or the editor's place on its page. */
  constructor(problem: string, editor: string, owner: string) {
    this.key = `${problem}${editor === 'python' ? '' : `-${editor}`}${owner && ` ${owner}`}`;
  }

  get code(): string {
    return drafts.get(this.key) ?? '';
  }

  write(code: string): void {
    if (code !== this.code) void drafts.edit(this.key, code);
  }
}
