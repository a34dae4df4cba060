import { completeGhost } from '../engine/ghost-roles';
import type { Level, LevelGhost } from '../engine/level';
import { type PersonalityName, USUAL_LOOK_AHEAD } from '../engine/personalities';
import type { RuleSet } from '../engine/rule-set';
import { rulesFor } from '../rules/rule-sets';

// What a level's ghost leaves unsaid follows from its colour and its place in the list. These edits
// write such things down where they would otherwise change by themselves.

/** The ids that have art of their own in styles/ghosts.css. */
export const GHOST_COLORS = ['red', 'pink', 'cyan', 'orange', 'yellow', 'blue', 'green', 'purple'];

/** The level's ghosts, or else the rule set's, which only need naming. */
export function ghostsOf(level: Level): readonly LevelGhost[] {
  return level.ghosts ?? rulesFor(level).ghosts.map(({ id }) => ({ id }));
}

/** Undefined for a personality that doesn't look ahead. */
export function usualLookAhead(personality: PersonalityName): number | undefined {
  return (USUAL_LOOK_AHEAD as Partial<Record<PersonalityName, number>>)[personality];
}

export function addGhost(level: Level): LevelGhost[] {
  const ghosts = ghostsOf(level);
  const unused = GHOST_COLORS.find((color) => ghosts.every(({ id }) => id !== color));
  return [...ghosts, { id: unused ?? GHOST_COLORS[ghosts.length % GHOST_COLORS.length] }];
}

export function changeGhost(
  level: Level,
  index: number,
  change: Partial<LevelGhost>,
): LevelGhost[] {
  const ghosts = ghostsOf(level);
  const ghost = ghosts[index];
  const kept = keepingNature(
    ghost,
    index,
    { ...ghost, id: change.id ?? ghost.id },
    index,
    rulesFor(level),
  );
  return ghosts.with(index, { ...kept, ...change });
}

export function removeGhost(level: Level, index: number): LevelGhost[] {
  return ghostsOf(level).flatMap((ghost, at) => {
    if (at === index) return [];
    return at < index ? ghost : keepingNature(ghost, at, ghost, at - 1, rulesFor(level));
  });
}

/** `after` in its new place, made to behave as `before` did in its old one. */
function keepingNature(
  before: LevelGhost,
  from: number,
  after: LevelGhost,
  to: number,
  rules: RuleSet,
): LevelGhost {
  const {
    personality,
    corner,
    lookAhead = usualLookAhead(personality),
  } = completeGhost(before, from, rules);
  const wanted = { personality, corner, lookAhead };
  const valueIn = (ghost: LevelGhost, key: keyof typeof wanted): unknown =>
    completeGhost(ghost, to, rules)[key] ?? usualLookAhead(personality);
  return (['personality', 'corner', 'lookAhead'] as const).reduce(
    (ghost, key) =>
      valueIn(ghost, key) === wanted[key] ? ghost : { ...ghost, [key]: wanted[key] },
    after,
  );
}
