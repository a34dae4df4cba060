/** What can win a level. The rule of each is a file in src/rules/mechanics/goals. */
export const GOALS = ['dots', 'ghosts', 'survive', 'exit'] as const;
export type Goal = (typeof GOALS)[number];

/** A level's `goal`: one goal, or a list that must all hold at once. */
export type Goals = Goal | readonly Goal[];

/** A level's goals as a list, always in the order of `GOALS`. */
export function goalsOf({ goal = 'dots' }: { readonly goal?: Goals }): Goal[] {
  return GOALS.filter((known) => [goal].flat().includes(known));
}
