/** For each rule set's id, the JSON of each of its levels. */
export type LevelTexts = Record<string, string[]>;

/** The level that a save changed, under the rule set on show if it is one of that set's. */
export function findChangedLevel(
  before: LevelTexts,
  after: LevelTexts,
  shownRules: string | null,
): { rules: string; level: number } | undefined {
  const changes = Object.entries(after)
    .map(([rules, levels]) => {
      const known = before[rules] ?? [];
      return { rules, level: levels.findIndex((text) => !known.includes(text)) + 1 };
    })
    .filter(({ level }) => level > 0);
  return changes.find(({ rules }) => rules === shownRules) ?? changes[0];
}
