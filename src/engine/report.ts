import { DIRECTION_NAMES, type DirectionName } from '../maze/direction';
import type { Point } from '../maze/point';
import type { Game } from './game';
import type { GhostMode } from './ghost';
import { copyOf, type Phase } from './state';

/** The public view of a game, as `gridchomp simulate` prints it. Mechanics may add to it. */
export interface Report {
  tick: number;
  phase: Phase;
  level: number;
  score: number;
  lives: number;
  remaining: number;
  width: number;
  fruit: number | null;
  /** The ticks until frightened ghosts are dangerous again. It is 0 outside a fright. */
  frightTicks: number;
  /** The ticks left of each effect that is running, by its name. */
  effects: Record<string, number>;
  pacman: { cell: number; facing: DirectionName };
  ghosts: {
    id: string;
    cell: number;
    facing: DirectionName;
    mode: GhostMode;
    frightened: boolean;
    target: Point | null;
    /** The bites that it has left. Only a ghost with the setting `bites` has this. */
    bites?: number;
  }[];
}

/** The report shares no object with the game. */
export function reportOf(game: Game): Report {
  const { state, stage, ghosts } = game;
  const { tick, phase, level, score, lives, remaining, fruit, pacman } = state;
  const report: Report = {
    tick,
    phase,
    level,
    score,
    lives,
    remaining,
    width: stage.maze.width,
    fruit: fruit?.cell ?? null,
    frightTicks: state.energizerTicks,
    effects: { ...state.effects },
    pacman: { cell: pacman.cell, facing: DIRECTION_NAMES[pacman.facing] },
    ghosts: ghosts.map(({ role, state: { cell, facing, frightened }, mode, target }) => ({
      id: role.id,
      cell,
      facing: DIRECTION_NAMES[facing],
      mode,
      frightened,
      target: target && { x: target.x, y: target.y },
    })),
  };
  if (!stage.hooks.addToReport) return report;
  stage.hooks.addToReport(game, report);
  return copyOf(report);
}
