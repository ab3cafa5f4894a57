/** A job that ends sooner shows no bar at all. */
const quietMilliseconds = 200;
const barWidth = 30;

/** A progress bar that rewrites one line of a terminal, and writes nothing to a file or a pipe. */
export class ProgressLine {
  private readonly startedAt = performance.now();
  private shown = '';

  constructor(private readonly terminal: { isTTY?: boolean; write(text: string): unknown }) {}

  show(share: number): void {
    if (!this.terminal.isTTY || performance.now() - this.startedAt < quietMilliseconds) return;
    const bar = '#'.repeat(Math.floor(share * barWidth)).padEnd(barWidth, '.');
    const line = `[${bar}] ${Math.floor(share * 100)}%`;
    if (line !== this.shown) this.terminal.write(`\r${line}`);
    this.shown = line;
  }

  clear(): void {
    if (this.shown) this.terminal.write(`\r${' '.repeat(this.shown.length)}\r`);
  }
}
