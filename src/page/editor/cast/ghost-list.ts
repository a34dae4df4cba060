import { round, sortBy, times } from 'lodash-es';
import { castMember, completeGhost, withCast, DRAWN_GHOSTS } from '../../../engine/ghost-roles';
import type { Level, LevelGhost } from '../../../engine/level';
import {
  PERSONALITIES,
  type PersonalityName,
  USUAL_LOOK_AHEAD,
} from '../../../engine/personalities';
import { CORNERS, type GhostSpec } from '../../../engine/rule-set';
import { MAX_GHOSTS } from '../../../maze/limits';
import { rulesFor } from '../../../rules/rule-sets';

// What an entry of a level's `ghosts` leaves unsaid follows from the cast, its id and its place in the list. These edits
// write such things down where they would otherwise change by themselves.

/** Ids for ghosts beyond those that have art. Each gets a spare colour. */
const SPARE_IDS = times(MAX_GHOSTS, (index) => `extra-${index + 1}`);

const SLOWER_BY = 0.05;

/** The level's ghosts. If it lists none, these are the ids of the rule set's ghosts. */
export function ghostsOf(level: Level): readonly LevelGhost[] {
  return (
    level.ghosts?.map((ghost) => withCast(ghost, {})) ??
    rulesFor(level).ghosts.map(({ id }) => ({ id }))
  );
}

/** Returns undefined for a personality that doesn't look ahead. */
export function usualLookAhead(personality: PersonalityName): number | undefined {
  return (USUAL_LOOK_AHEAD as Partial<Record<PersonalityName, number>>)[personality];
}

/** A ghost that would hunt just as another does, and so hide behind it, gets another personality, corner and speed. */
export function addGhost(level: Level): LevelGhost[] {
  const ghosts = ghostsOf(level);
  const rules = rulesFor(level);
  const [unused] = [...rules.ghosts.map(({ id }) => id), ...DRAWN_GHOSTS, ...SPARE_IDS].filter(
    (look) => ghosts.every(({ id }) => id !== look),
  );
  const plain = { id: unused };
  const others = ghosts.map((ghost, index) => completeGhost(ghost, index, rules));
  const isTaken = ({ personality, corner }: Partial<GhostSpec>): boolean =>
    others.some((other) => other.personality === personality && other.corner === corner);
  const isDistinct =
    castMember(unused, level) || !isTaken(completeGhost(plain, ghosts.length, rules));
  if (isDistinct) return [...ghosts, plain];

  const [personality] = sortBy(
    Object.keys(PERSONALITIES) as PersonalityName[],
    (name) => others.filter((other) => other.personality === name).length,
  );
  const [corner] = sortBy(
    CORNERS.filter((corner) => !isTaken({ personality, corner })),
    (name) => others.filter((other) => other.corner === name).length,
  );
  // At the same speed, two ghosts that share a start would leave it together and look like one.
  const speed = round(1 - SLOWER_BY * Math.ceil((ghosts.length + 1) / CORNERS.length), 2);
  return [...ghosts, { ...plain, personality, corner, speed }];
}

/** Gives an entry the settings that it needs to behave at the index `to` of the list as it did at `from`. */
export function movedInList(level: Level, entry: LevelGhost, from: number, to: number): LevelGhost {
  const natureAt = (ghost: LevelGhost, index: number): Partial<GhostSpec> => {
    const spec = completeGhost(withCast(ghost, level), index, rulesFor(level));
    return { ...spec, lookAhead: spec.lookAhead ?? usualLookAhead(spec.personality) };
  };
  const wanted = natureAt(entry, from);
  return (['personality', 'corner', 'lookAhead'] as const).reduce(
    (ghost, key) =>
      natureAt(ghost, to)[key] === wanted[key] ? ghost : { ...ghost, [key]: wanted[key] },
    entry,
  );
}
