import type { Game } from './game';
import { type FruitRule, onLevel } from './rule-set';
import { award } from './scoring';
import { toTicks } from './units';

/** Fruit appears, is eaten, or runs out of time. */
export function runFruit(game: Game): void {
  const { state, rules } = game;
  if (rules.fruit && isDue(game, rules.fruit)) showFruit(game, rules.fruit);

  const { fruit } = state;
  if (!fruit) return;
  if (fruit.cell === state.pacman.cell) {
    game.emit({ type: 'fruit', cell: fruit.cell, points: fruit.points });
    award(game, fruit.points);
    state.fruit = null;
  } else if (fruit.ticksLeft-- === 0) {
    state.fruit = null;
  }
}

function isDue({ state, stage }: Game, { afterShares }: FruitRule): boolean {
  if (state.fruitsShown >= afterShares.length) return false;
  const total = stage.maze.edibles.length;
  const due = Math.max(1, Math.round(total * afterShares[state.fruitsShown]));
  return state.remaining > 0 && total - state.remaining >= due;
}

function showFruit({ state, stage }: Game, rule: FruitRule): void {
  state.fruitsShown++;
  state.fruit = {
    cell: stage.maze.starts.fruit,
    kind: onLevel(rule.kinds, state.level),
    points: onLevel(rule.points, state.level),
    ticksLeft: toTicks(rule.staysSeconds),
  };
}
