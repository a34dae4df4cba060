import { cellSetOf } from './cell-set';
import { Ghost } from './ghost';
import { Pacman } from './pacman';
import type { RuleSet } from './rule-set';
import type { Stage } from './stage';
import type { GameState, LevelState, LifeState } from './state';
import { toTicks } from './units';

export const OPENING_TICKS = toTicks(1.6);

export function freshLife(rules: RuleSet, stage: Stage): LifeState {
  return {
    pacman: Pacman.atStart(stage.maze),
    ghosts: Ghost.allAtStart(stage, toTicks(rules.releaseSeconds)),
    cycleStep: 0,
    cycleTicks: 0,
    energizerTicks: 0,
    ghostsEaten: 0,
    effects: {},
    fruit: null,
    fruitlessTicks: 0,
  };
}

export function freshLevel(rules: RuleSet, stage: Stage): LevelState {
  const { edibles, energizers, pickups, required, size } = stage.maze;
  return {
    ...freshLife(rules, stage),
    uneaten: cellSetOf([...edibles, ...pickups], size),
    energizers: cellSetOf(energizers, size),
    remaining: required.length,
    openLocks: 0,
    levelTicks: 0,
    livesLost: 0,
    fruitsShown: 0,
    notes: {},
  };
}

export function freshGame(rules: RuleSet, stage: Stage, level: number, seed: number): GameState {
  return {
    // The opening pause takes the ticks below 0.
    tick: -1 - OPENING_TICKS,
    phase: 'ready',
    hold: OPENING_TICKS,
    level,
    score: 0,
    lives: rules.lives,
    random: seed | 0,
    fruits: [],
    fruitsUndrawn: [],
    steeredSeats: [],
    ...freshLevel(rules, stage),
  };
}
