import { hasCell } from './cell-set';
import type { Game } from './game';
import { randomBelow, randomItem } from './random';
import { type FruitRule, onLevel } from './rule-set';
import type { FruitState } from './state';
import { toTicks } from './units';

/** Chooses the fruits of a level that is starting. */
export function chooseFruits({ state, rules: { fruit: rule } }: Game): void {
  if (!rule) return;
  state.fruits = rule.appears.map(() => {
    if (rule.choice === 'by-level') return onLevel(rule.kinds, state.level);
    if (state.fruitsUndrawn.length === 0) state.fruitsUndrawn = [...rule.kinds];
    return state.fruitsUndrawn.splice(randomBelow(state, state.fruitsUndrawn.length), 1)[0];
  });
}

/** Runs a tick of the fruit: it may appear, be eaten, or run out of time. */
export function runFruit(game: Game): void {
  const { state, rules } = game;
  if (!rules.fruit) return;
  if (isDue(game, rules.fruit)) showFruit(game, rules.fruit);

  const { fruit } = state;
  if (!fruit) {
    state.fruitlessTicks++;
  } else if (fruit.cell === state.pacman.cell) {
    takeFruit(game, fruit);
  } else if (fruit.ticksLeft-- === 0) {
    state.fruit = null;
  }
}

export function takeFruit(game: Game, { cell, points }: FruitState): void {
  game.emit({ type: 'fruit', cell, points });
  game.award(points);
  game.state.fruit = null;
}

function isDue({ state, stage }: Game, { appears }: FruitRule): boolean {
  if (state.fruitsShown >= appears.length || state.remaining === 0) return false;
  const when = appears[state.fruitsShown];
  if ('seconds' in when) return state.fruitlessTicks >= toTicks(when.seconds);
  const total = stage.maze.required.length;
  return total - state.remaining >= Math.max(1, Math.round(total * when.share));
}

function showFruit(game: Game, rule: FruitRule): void {
  const { state, stage } = game;
  const cells = rule.place === 'fruit-spot' ? [stage.maze.starts.fruit] : freeCells(game);
  state.fruitlessTicks = 0;
  if (cells.length === 0) return;
  const [least, most] = rule.staysSeconds.map(toTicks);
  state.fruit = {
    cell: randomItem(state, cells),
    kind: state.fruits[state.fruitsShown++],
    points: onLevel(rule.points, state.level),
    ticksLeft: least + randomBelow(state, most - least + 1),
  };
}

/** The floor cells that have no dot and nobody on them. */
function freeCells({ state, stage }: Game): number[] {
  const taken = [state.pacman, ...state.ghosts].map(({ cell }) => cell);
  return stage.maze
    .floorInReach(state.openLocks)
    .filter((cell) => !hasCell(state.uneaten, cell) && !taken.includes(cell));
}
