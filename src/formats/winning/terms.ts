// What a level is judged under: its rule set, its place in its pack, and the lives that it may have.
import { sumBy } from 'lodash-es';
import { type GhostRole, ghostRoles } from '../../engine/ghost-roles';
import type { Level } from '../../engine/level';
import type { RuleSet } from '../../engine/rule-set';
import { type Goal, goalsOf } from '../../maze/goals';
import type { Maze } from '../../maze/maze';
import type { OwnTiles } from '../../maze/own-tiles';
import { rulesFor } from '../../rules/rule-sets';

/** Where a level stands in its pack. */
export interface Standing {
  /** Its number, from 1, which decides its speeds and how long an energizer lasts. */
  readonly number: number;
  /** How many `life` tiles the levels before it have. */
  readonly lifeTiles: number;
}

export const FIRST: Standing = { number: 1, lifeTiles: 0 };

/** The standing of the level that follows one with this map and legend. */
export function standingAfter(
  { number, lifeTiles }: Standing,
  rows: readonly string[],
  legend: OwnTiles = {},
): Standing {
  const lives = Object.keys(legend).filter((symbol) => legend[symbol].effect === 'life');
  const found = sumBy(lives, (symbol) => rows.join('').split(symbol).length - 1);
  return { number: number + 1, lifeTiles: lifeTiles + found };
}

export interface Terms {
  readonly maze: Maze;
  /** The level with all that it inherits. */
  readonly level: Level;
  readonly rules: RuleSet;
  readonly number: number;
  /** A score attack ignores goals, so it has none. */
  readonly goals: readonly Goal[];
  /** The most lives that Pacman can start the level with. */
  readonly lives: number;
}

export function termsOf(maze: Maze, level: Level, lives?: number, standing = FIRST): Terms {
  const rules = rulesFor(level);
  return {
    maze,
    level,
    rules,
    number: standing.number,
    goals: rules.scoreAttack ? [] : goalsOf(level),
    lives: (lives ?? rules.lives) + standing.lifeTiles,
  };
}

export function ghostsOf({ rules, level, maze, number }: Terms): GhostRole[] {
  return ghostRoles(rules, level, maze, number);
}

/** The cells that the goals ask Pacman to take. */
export function neededCells({ maze, goals }: Terms): readonly number[] {
  return goals.includes('dots') ? maze.required : [];
}

/** The seconds after which the level's clock costs a life, if it ever does. */
export function deadlineOf({ level, goals }: Terms): number | undefined {
  return goals.length === 0 || goals.includes('survive') ? undefined : level.timeLimit;
}
