// Arithmetic decoding. Each bit narrows a range of numbers in proportion to how often that bit has
// come up in its context, so a bit that was easy to guess took far less than a bit to store.

/** Gives a function that reads the next bit, which was written in `context`. */
export function bitReader(bytes: Uint8Array): (context: string) => boolean {
  const tallies = new Map<string, { ones: number; all: number }>();
  let [low, high, number, next] = [0, 0xffffffff, 0, 0];
  const takeByte = (): void => {
    number = ((number << 8) | (bytes[next++] ?? 0)) >>> 0;
  };
  for (let i = 0; i < 4; i++) takeByte();

  return (context) => {
    const tally = tallies.get(context) ?? { ones: 1, all: 2 };
    const split = low + Math.floor(((high - low) * tally.ones) / tally.all);
    const bit = number <= split;
    if (bit) high = split;
    else low = split + 1;
    // Each bit counts three times against the even odds at the start: most contexts are one-sided.
    tallies.set(context, { ones: tally.ones + (bit ? 3 : 0), all: tally.all + 3 });
    while (low >>> 24 === high >>> 24) {
      low = (low << 8) >>> 0;
      high = ((high << 8) | 0xff) >>> 0;
      takeByte();
    }
    return bit;
  };
}
