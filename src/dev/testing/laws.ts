import type { Game } from '../../engine/game';

/** Counts what each test's games run into. A property that never met its situation has shown nothing. */
export function useSituations() {
  let reached: Record<string, number>;
  beforeEach(() => void (reached = {}));
  return {
    reach: (situation: string) => (reached[situation] = (reached[situation] ?? 0) + 1),
    /** A claim about the games of `npm test`'s own seed. Another seed's may, by chance, miss one. */
    expectReached(...situations: string[]) {
      if (process.env.PROPERTY_SEED) return;
      expect(situations.filter((situation) => !(reached[situation] >= 3))).toEqual([]);
    },
  };
}

/** Far cheaper than `expect`, which matters on every tick of hundreds of games. */
export function must(isSo: boolean, game: Game): void {
  if (!isSo) throw new Error(`Broken in the state ${JSON.stringify(game.state)}`);
}
