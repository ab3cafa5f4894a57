import type { Download } from '../problems/problem.js';
import type { Task } from '../tasks/task.js';

/** Long enough for a slow disk to have the file. */
const keepMilliseconds = 60_000;

export function save(blob: Blob, fileName: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: fileName,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepMilliseconds);
}

/** Makes a file only when asked to, and lets go of it once it is saved. */
export class Downloader {
  /** The making of the file, until it succeeds. */
  task: Task<Blob> | undefined;
  private wanted: string | undefined;

  constructor(private readonly onChange: () => void) {}

  request({ fileName }: Download): void {
    this.wanted = fileName;
    this.task?.start();
    this.onChange();
  }

  forget(): void {
    this.wanted = this.task = undefined;
  }

  update(download: Download | undefined): void {
    this.task = download && download.fileName === this.wanted ? download.make?.() : undefined;
    if (download && this.task?.value) {
      save(this.task.value, download.fileName);
      this.onChange(); // the next update drops the task
    }
    if (!this.task || this.task.value) this.forget();
  }
}
