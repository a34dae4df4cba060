import type { Game } from '../../../engine/game';
import type { Mechanic } from '../../../engine/mechanic';
import { hasGoal } from '../needs';

declare module '../../../engine/state' {
  interface LevelNotes {
    /** Whether the exits were open on the last tick. */
    exitsOpen?: boolean;
  }
}

/** The goal `exit` holds while Pacman is on an exit. The exits look shut until the other goals hold. */
export const exitGoal: Mechanic = {
  isNeeded: hasGoal('exit'),

  onLifeStart(game) {
    game.state.notes.exitsOpen = areExitsOpen(game);
  },
  onTick(game) {
    const { notes } = game.state;
    const areOpen = areExitsOpen(game);
    if (areOpen && !notes.exitsOpen) game.emit({ type: 'exit-opened' });
    notes.exitsOpen = areOpen;
  },

  toGoal: (game, usual) => usual + exitsLeft(game),
  goal: (game) => ({ goal: 'exit', left: exitsLeft(game) }),
  marks(game) {
    const { maze } = game.stage;
    const exits = areExitsOpen(game) ? maze.cellsBySymbol(({ own }) => own?.exit) : [];
    return exits.map((cells) => ({ cells, className: 'open' }));
  },
};

export function areExitsOpen(game: Game): boolean {
  return game.toGoal === exitsLeft(game);
}

function exitsLeft({ stage, state }: Game): number {
  return stage.maze.tiles[state.pacman.cell].own?.exit ? 0 : 1;
}
