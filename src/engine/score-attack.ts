// A game against the clock. Emptying one half of the maze puts a fruit in the other, which refills it.
import { addCell, removeCell } from './cell-set';
import { edibleAt } from './dots';
import { takeFruit } from './fruit';
import type { Game } from './game';
import { trailThrough } from './halves';
import { onLevel, type ScoreAttack } from './rule-set';
import type { AttackState } from './state';
import { toTicks } from './units';

/** The middle of a half. */
const FRUIT_PLACE = '22';

/** Counts a tick without a catch. Fruit appears or is eaten. */
export function runAttack(game: Game): void {
  const { attack, fruit, pacman } = game.state;
  const rule = game.rules.scoreAttack;
  if (!attack || !rule) return;
  const longestStreak = toTicks(rule.dotStepSeconds) * (rule.dotPoints.length - 1);
  attack.streak = Math.min(attack.streak + 1, longestStreak);
  if (!fruit) return offerFruit(game, rule, attack);
  if (fruit.cell !== pacman.cell) return;
  takeFruit(game, fruit);
  attack.speedUps = Math.min(attack.speedUps + 1, rule.mostSpeedUps);
  refill(game, rule, attack);
}

/** A catch takes back half of the streak and a fifth of the speed-ups, rounded up. */
export function setBack(attack: AttackState): void {
  attack.streak = Math.floor(attack.streak / 2);
  attack.speedUps = Math.floor(attack.speedUps * 0.8);
}

export function fruitsEaten({ refills }: AttackState): number {
  return refills[0] + refills[1];
}

function offerFruit(game: Game, rule: ScoreAttack, attack: AttackState): void {
  const { state } = game;
  const empty = game.stage.halves.findIndex((floor) => !floor.some((cell) => edibleAt(game, cell)));
  if (empty < 0) return;
  const eaten = fruitsEaten(attack);
  attack.emptyHalf = empty;
  state.fruit = {
    cell: trailThrough(game, 1 - empty, FRUIT_PLACE)[0],
    kind: rule.fruitKinds[eaten % rule.fruitKinds.length],
    points: rule.fruitPoints * (eaten + 1),
    // It waits for as long as the game lasts.
    ticksLeft: toTicks(rule.seconds),
  };
}

/** Lays the empty half's next trail, with its energizers spread evenly along it. */
function refill(game: Game, rule: ScoreAttack, attack: AttackState): void {
  const { state } = game;
  const count = attack.refills[attack.emptyHalf]++;
  const places = rule.trails[count % rule.trails.length];
  const trail = trailThrough(game, attack.emptyHalf, places);
  for (const cell of trail) {
    addCell(state.uneaten, cell);
    removeCell(attack.energizers, cell);
  }
  const energizers = onLevel(rule.energizers, count + 1);
  for (let index = 0.5; index < energizers; index++) {
    addCell(attack.energizers, trail[Math.floor((trail.length * index) / energizers)]);
  }
  state.remaining += trail.length;
}
