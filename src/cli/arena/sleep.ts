const neverChanged = new Int32Array(new SharedArrayBuffer(4));

/** Blocks this thread, so that no timer or promise runs meanwhile. */
export function sleep(ms: number): void {
  Atomics.wait(neverChanged, 0, 0, ms);
}
