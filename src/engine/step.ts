// A step is a bot's move: the ticks from one of its choices to the next.
import type { Game } from './game';
import type { Phase } from './state';

/** Follows a game from the start of one step, to tell when that step has ended. */
export class Step {
  private readonly phase: Phase;
  private readonly levelTicks: number;
  private cell: number;

  constructor(private readonly game: Game) {
    this.phase = game.state.phase;
    this.levelTicks = game.state.levelTicks;
    this.cell = game.state.pacman.cell;
  }

  /** Whether Pacman has moved one cell or stands at a wall, or the phase has changed. Ask after each tick. */
  hasEnded(): boolean {
    const { state, stage, pacman } = this.game;
    if (state.phase !== this.phase || this.game.isOver) return true;
    const { cell, teleported } = state.pacman;
    // Standing counts only after a tick of play, so a pause never ends a step early.
    if (cell === this.cell) return state.levelTicks > this.levelTicks && pacman.isStanding;
    this.cell = cell;
    // A step into a teleporter ends on its twin.
    return teleported || !stage.maze.twins.has(cell);
  }
}
