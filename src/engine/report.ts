import { DIRECTION_NAMES, type DirectionName } from '../maze/direction';
import type { Point } from '../maze/point';
import { dotPoints } from './dots';
import type { Game } from './game';
import type { GhostMode } from './ghost';
import { ticksLeft } from './level-time';
import { fruitsEaten } from './score-attack';
import type { Phase } from './state';

/** The public view of a game, as `gridchomp simulate` prints it. */
export interface Report {
  tick: number;
  phase: Phase;
  level: number;
  score: number;
  lives: number;
  remaining: number;
  width: number;
  fruit: number | null;
  pacman: { cell: number; facing: DirectionName };
  ghosts: {
    id: string;
    cell: number;
    facing: DirectionName;
    mode: GhostMode;
    frightened: boolean;
    target: Point | null;
  }[];
  /** Only in a score attack. `pace` is everyone's speed, in per cent of what it began as. */
  attack?: { ticksLeft: number; dotPoints: number; pace: number; fruitsEaten: number };
}

export function reportOf(game: Game): Report {
  const { state, stage, ghosts } = game;
  const { tick, phase, level, score, lives, remaining, fruit, pacman } = state;
  return {
    tick,
    phase,
    level,
    score,
    lives,
    remaining,
    width: stage.maze.width,
    fruit: fruit?.cell ?? null,
    pacman: { cell: pacman.cell, facing: DIRECTION_NAMES[pacman.facing] },
    ghosts: ghosts.map(({ role, state: { cell, facing, frightened }, mode, target }) => ({
      id: role.id,
      cell,
      facing: DIRECTION_NAMES[facing],
      mode,
      frightened,
      target,
    })),
    ...(state.attack && {
      attack: {
        ticksLeft: ticksLeft(game) ?? 0,
        dotPoints: dotPoints(game),
        pace: game.pace,
        fruitsEaten: fruitsEaten(state.attack),
      },
    }),
  };
}
