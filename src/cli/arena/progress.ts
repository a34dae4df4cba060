/** Clears a terminal's line from the cursor on. */
export const CLEAR_LINE = '\u001b[K';

/** Counts the games on one line of standard error, if that is a terminal. */
export class Progress {
  private played = 0;

  constructor(private readonly total: number) {
    this.draw();
  }

  addGame(): void {
    this.played++;
    this.draw();
  }

  clear(): void {
    this.show('');
  }

  private draw(): void {
    this.show(`Games played: ${this.played} of ${this.total}`);
  }

  /** The cursor is left at the start of the line, so that a module's output takes its place. */
  private show(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(`${CLEAR_LINE}${text}\r`);
  }
}
