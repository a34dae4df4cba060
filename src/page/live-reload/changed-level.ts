/** The JSON of each level of each game, by the query that opens it: `rules=ID` or `pack=ID`. */
export type LevelTexts = Record<string, string[]>;

/**
 * The level that a save changed, in the game on show if it is one of that game's. A change to a pack's
 * legend or cast changes all its levels, and then the level on show stays.
 */
export function findChangedLevel(
  before: LevelTexts,
  after: LevelTexts,
  shown: string,
  shownLevel: number,
): { game: string; level: number } | undefined {
  const changes = Object.entries(after)
    .map(([game, levels]) => {
      const known = before[game] ?? [];
      const changed = levels.flatMap((text, index) => (known.includes(text) ? [] : [index + 1]));
      const stays = game === shown && changed.includes(shownLevel);
      return { game, level: stays ? shownLevel : (changed[0] ?? 0) };
    })
    .filter(({ level }) => level > 0);
  return changes.find(({ game }) => game === shown) ?? changes[0];
}
