import { type Side, SIDES } from './job';

/** The indexes of the shared numbers. From `TAKEN_KB` on, there is one for each side. */
const [TURN, CALL, SIDE, IS_LOADING, IS_PRINTING, LAST_KB, TAKEN_KB] = [0, 1, 2, 3, 4, 5, 6];
const BYTES = (TAKEN_KB + SIDES.length) * Int32Array.BYTES_PER_ELEMENT;
const NOBODY = 0;

/** What a game's thread is doing just now, in memory that it shares with its watchdog. */
export class ThreadStatus {
  private readonly cells: Int32Array;

  constructor(readonly buffer = new SharedArrayBuffer(BYTES)) {
    this.cells = new Int32Array(buffer);
  }

  /** The side whose module is running, if any. */
  get side(): Side | undefined {
    const side = this.cells[SIDE];
    return side === NOBODY ? undefined : SIDES[side - 1];
  }

  /** Counts the times that the game has called a module. */
  get turn(): number {
    return this.cells[TURN];
  }

  /** Counts all calls to modules, including those to the ghosts from a bot's search. */
  get call(): number {
    return this.cells[CALL];
  }

  get isLoading(): boolean {
    return this.cells[IS_LOADING] === 1;
  }

  set isLoading(isLoading: boolean) {
    this.cells[IS_LOADING] = Number(isLoading);
  }

  get isPrinting(): boolean {
    return this.cells[IS_PRINTING] === 1;
  }

  set isPrinting(isPrinting: boolean) {
    this.cells[IS_PRINTING] = Number(isPrinting);
  }

  get isChargingMemory(): boolean {
    return this.cells[LAST_KB] > 0;
  }

  /** Notes that a side's module starts to run. */
  enter(side: Side): void {
    if (this.side === undefined) this.cells[TURN]++;
    this.cells[CALL]++;
    this.returnTo(side);
  }

  /** Notes that a call has returned to the bot's search, or else to the game. */
  returnTo(side: Side | undefined): void {
    if (this.isChargingMemory) this.chargeMemory();
    this.cells[SIDE] = side === undefined ? NOBODY : SIDES.indexOf(side) + 1;
  }

  /**
   * Adds the growth of memory since the last charge to the running side's total. Measuring is slow,
   * so it starts only when the watchdog sees much memory in use.
   */
  chargeMemory(): void {
    const kilobytes = Math.round(process.memoryUsage.rss() / 1024);
    const before = Atomics.exchange(this.cells, LAST_KB, kilobytes);
    const side = this.cells[SIDE];
    if (before > 0 && side !== NOBODY) {
      Atomics.add(this.cells, TAKEN_KB + side - 1, kilobytes - before);
    }
  }

  kilobytesTakenBy(side: Side): number {
    return this.cells[TAKEN_KB + SIDES.indexOf(side)];
  }
}
