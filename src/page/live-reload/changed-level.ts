/** The JSON of each level of each game, by the query that opens it: `rules=ID` or `pack=ID`. */
export type LevelTexts = Record<string, string[]>;

/** The level that a save changed, in the game on show if it is one of that game's. */
export function findChangedLevel(
  before: LevelTexts,
  after: LevelTexts,
  shown: string,
): { game: string; level: number } | undefined {
  const changes = Object.entries(after)
    .map(([game, levels]) => {
      const known = before[game] ?? [];
      return { game, level: levels.findIndex((text) => !known.includes(text)) + 1 };
    })
    .filter(({ level }) => level > 0);
  return changes.find(({ game }) => game === shown) ?? changes[0];
}
