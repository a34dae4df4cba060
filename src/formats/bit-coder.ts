// Arithmetic coding. Each bit narrows a range of numbers in proportion to how often that bit has
// come up in its context, so a bit that is easy to guess takes far less than a bit to store.

/** Writes `bit` and returns it, or ignores it and returns the bit that was written there. */
export type CodeBit = (context: string, bit: boolean) => boolean;

class Range {
  low = 0;
  private high = 0xffffffff;
  private readonly tallies = new Map<string, { ones: number; all: number }>();

  /** `choose` is given the last number that means a 1. Returns the bit, and the bytes now settled. */
  narrow(context: string, choose: (split: number) => boolean): [boolean, number[]] {
    const tally = this.tallies.get(context) ?? { ones: 1, all: 2 };
    const split = this.low + Math.floor(((this.high - this.low) * tally.ones) / tally.all);
    const bit = choose(split);
    if (bit) this.high = split;
    else this.low = split + 1;
    // Each bit counts three times against the even odds at the start: most contexts are one-sided.
    this.tallies.set(context, { ones: tally.ones + (bit ? 3 : 0), all: tally.all + 3 });

    const settled: number[] = [];
    while (this.low >>> 24 === this.high >>> 24) {
      settled.push(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return [bit, settled];
  }
}

export function encodeBits(write: (code: CodeBit) => void): number[] {
  const range = new Range();
  const bytes: number[] = [];
  write((context, bit) => {
    bytes.push(...range.narrow(context, () => bit)[1]);
    return bit;
  });
  // The reader takes zeros after the end, so one more byte puts the number inside the range.
  return [...bytes, (range.low >>> 24) + 1];
}

export function bitReader(bytes: Uint8Array): CodeBit {
  const range = new Range();
  let [number, next] = [0, 0];
  const take = (count: number): void => {
    for (let i = 0; i < count; i++) number = ((number << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  take(4);
  return (context) => {
    const [bit, settled] = range.narrow(context, (split) => number <= split);
    take(settled.length);
    return bit;
  };
}
