/** A pupil's program for one problem and dialect. It comes only from the editor, and stays here. */
export class Draft {
  code = '';
  isSaved = true;
  readonly key: string;
  /** What the storage held when this draft last read or wrote it. */
  private stored: string | null = null;

  constructor(problem: string, editor: string, pupil: string) {
    this.key = `circlework-draft-${problem}${editor === 'python' ? '' : `-${editor}`}${pupil && ` ${pupil}`}`;
    this.takeNewer();
  }

  /** Takes what another tab has written since, and returns whether there was anything. */
  takeNewer(): boolean {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === null || stored === this.stored) return false;
      this.code = this.stored = stored;
      return true;
    } catch {
      this.isSaved = false;
      return false;
    }
  }

  /** An edit of an outdated text is not written: the newer draft is taken instead. */
  write(code: string): void {
    if (code === this.code || this.takeNewer()) return;
    this.code = code;
    try {
      localStorage.setItem(this.key, code);
      this.stored = code;
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }
}
