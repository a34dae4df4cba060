// What is left of a level's goals, in the parts that the score line, the siren and the words show.
import { partition, sumBy } from 'lodash-es';
import { hasCell } from '../engine/cell-set';
import type { Game } from '../engine/game';
import type { GoalLeft } from '../engine/mechanic';
import { areEnemies } from '../engine/names';
import type { Goal } from '../maze/goals';
import type { Tile } from '../maze/tiles';

/** A goal, or a part of one: the goal `dots` counts its dots and its needed things apart. */
export interface Objective {
  readonly kind: Goal | 'things';
  /** How many there are as the level starts, and how many are left. With none left, it is met. */
  readonly total: number;
  readonly left: number;
  /** The thing to take or the exit to reach, if there is only one kind of it. */
  readonly tile?: Tile;
  /** An exit is shut until all the other objectives hold. */
  readonly isShut?: boolean;
  /** The ghosts to beat have pictures of their own, so they aren't called ghosts. */
  readonly hasEnemies?: boolean;
}

/** With more kinds than this, dots included, the needed things are counted together. */
const MOST_KINDS = 2;

/** A plain maze has none, and nor has a score attack. */
export function objectivesOf(game: Game): Objective[] {
  if (!game.stage.hooks.toGoal) return [];
  const goals = game.stage.mechanics.flatMap((mechanic) => mechanic.goal?.(game) ?? []);
  const [exits, others] = partition(goals, { goal: 'exit' });
  const isShut = others.some(({ left }) => left > 0);
  const tile = onlyOne(game.stage.maze.usedTiles.filter(({ own }) => own?.exit));
  return [
    ...others.flatMap((goal) => partsOf(goal, game)),
    ...exits.map(({ left }): Objective => ({
      kind: 'exit',
      total: 1,
      left: isShut ? 1 : left,
      tile,
      isShut,
    })),
  ];
}

/** The objectives that the player can work on now. A shut exit has to wait for the others. */
export function openObjectives(game: Game): Objective[] {
  return objectivesOf(game).filter(({ left, isShut }) => left > 0 && !isShut);
}

function partsOf({ goal, left }: GoalLeft, game: Game): Objective[] {
  const { ghosts, level } = game.stage;
  if (goal === 'dots') return dotsAndThings(left, game);
  if (goal !== 'ghosts') return [{ kind: goal, left, total: level.timeLimit ?? 0 }];
  return [{ kind: goal, left, total: ghosts.length, hasEnemies: areEnemies(ghosts) }];
}

function dotsAndThings(left: number, { state, stage: { maze } }: Game): Objective[] {
  const hasDots = maze.edibles.length > 0;
  const needed = maze.usedTiles.filter(({ own }) => own?.take === 'needed');
  const fits = needed.length + Number(hasDots) <= MOST_KINDS;
  const things = (fits ? needed.map((tile) => [tile]) : [needed]).map((tiles): Objective => {
    const cells = tiles.map(({ symbol }) => maze.cellsWith(symbol));
    return {
      kind: 'things',
      total: sumBy(cells, 'length'),
      left: sumBy(cells, (some) => sumBy(some, (cell) => Number(hasCell(state.uneaten, cell)))),
      tile: onlyOne(tiles),
    };
  });
  if (!hasDots) return things;
  const dots = { total: maze.edibles.length, left: left - sumBy(things, 'left') };
  return [{ kind: 'dots', ...dots }, ...things];
}

function onlyOne(tiles: readonly Tile[]): Tile | undefined {
  return tiles.length === 1 ? tiles[0] : undefined;
}
