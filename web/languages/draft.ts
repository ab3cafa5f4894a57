/** A pupil's program for one problem. It comes only from the editor, and stays in this browser. */
export class Draft {
  code = '';
  isSaved = true;
  private readonly key: string;

  constructor(problem: string) {
    this.key = `circlework-draft-${problem}`;
    try {
      this.code = localStorage.getItem(this.key) ?? '';
    } catch {
      this.isSaved = false;
    }
  }

  write(code: string): void {
    this.code = code;
    try {
      localStorage.setItem(this.key, code);
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }
}
