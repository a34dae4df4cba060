import { levelsOf } from './inherit';
import type { Level } from './level';
import type { Pack } from './pack';
import type { RuleSet } from './rule-set';

/** A pack with the rule set that it is played under. */
export interface Playable {
  readonly rules: RuleSet;
  readonly pack: Pack;
}

/** All that decides a game, apart from the players' inputs. */
export interface Setup extends Playable {
  readonly startLevel: number;
  readonly seed: number;
}

/** A rule set's own mazes, as a pack. */
export function ownPack({ levels }: RuleSet): Pack {
  return { levels, repeats: true };
}

/** One level that is played as every level of a rule set. */
export function repeated(level: Level): Pack {
  return { rules: level.rules, levels: [level], repeats: true };
}

/** The rule set with the pack's levels and lives in place of its own. */
export function rulesOf({ rules, pack }: Playable): RuleSet {
  const { lives = rules.lives } = pack;
  const levels = levelsOf(pack);
  const goesRound = pack.repeats || rules.lastLevel === null;
  return { ...rules, levels, lives, lastLevel: goesRound ? rules.lastLevel : levels.length };
}

/** The level that a game plays as that number, counting from 1. */
export function levelOf({ pack }: Playable, number: number): Level {
  const levels = levelsOf(pack);
  return levels[(number - 1) % levels.length];
}

/** Whether the pack is the rule set's own game: the same mazes, lives and last level. */
export function isOwnGame({ rules, pack }: Playable): boolean {
  const { levels, lives, lastLevel } = rulesOf({ rules, pack });
  return (
    lives === rules.lives &&
    lastLevel === rules.lastLevel &&
    levels.length === rules.levels.length &&
    levels.every((level, index) => level === rules.levels[index])
  );
}
