/** Clears a terminal's line from the cursor on. */
export const CLEAR_LINE = '\u001b[K';

/** Counts the games on standard error. A terminal has one line that changes, and a log a line for each tenth. */
export class Progress {
  private played = 0;

  constructor(private readonly total: number) {
    this.draw();
  }

  addGame(): void {
    const tenths = (): number => Math.floor((10 * this.played) / this.total);
    const before = tenths();
    this.played++;
    if (process.stderr.isTTY) this.draw();
    else if (tenths() > before) process.stderr.write(`${this.count}\n`);
  }

  clear(): void {
    this.show('');
  }

  private get count(): string {
    return `Games played: ${this.played} of ${this.total}`;
  }

  private draw(): void {
    this.show(this.count);
  }

  /** The cursor is left at the start of the line, so that a module's output takes its place. */
  private show(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}\r`);
  }
}
