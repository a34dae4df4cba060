// A searching bot copies the state for every move that it tries, so this must be fast. Naming each
// field is quicker than `copyOf`, and gives objects that the JavaScript engine reads faster too.
import { type CharacterState, copyOf, type GameState, type GhostState } from './state';

/** A deep copy of a game's state, with its fields in the same order. */
export function copyState(state: GameState): GameState {
  return {
    tick: state.tick,
    phase: state.phase,
    hold: state.hold,
    level: state.level,
    score: state.score,
    lives: state.lives,
    random: state.random,
    fruits: state.fruits.slice(),
    fruitsUndrawn: state.fruitsUndrawn.slice(),
    steeredSeats: state.steeredSeats.slice(),
    pacman: copyPacman(state.pacman),
    ghosts: state.ghosts.map(copyGhost),
    cycleStep: state.cycleStep,
    cycleTicks: state.cycleTicks,
    energizerTicks: state.energizerTicks,
    ghostsEaten: state.ghostsEaten,
    effects: { ...state.effects },
    fruit: copyOf(state.fruit),
    fruitlessTicks: state.fruitlessTicks,
    uneaten: state.uneaten.slice(),
    energizers: state.energizers.slice(),
    remaining: state.remaining,
    openLocks: state.openLocks,
    levelTicks: state.levelTicks,
    livesLost: state.livesLost,
    fruitsShown: state.fruitsShown,
    notes: copyOf(state.notes),
  };
}

function copyPacman(pacman: CharacterState): CharacterState {
  const { cell, offset, facing, wanted, teleported, notes } = pacman;
  return { cell, offset, facing, wanted, teleported, notes: copyOf(notes) };
}

function copyGhost(ghost: GhostState): GhostState {
  const copy: GhostState = {
    cell: ghost.cell,
    offset: ghost.offset,
    facing: ghost.facing,
    wanted: ghost.wanted,
    teleported: ghost.teleported,
    notes: copyOf(ghost.notes),
    status: ghost.status,
    frightened: ghost.frightened,
    wait: ghost.wait,
  };
  if (ghost.givenTarget !== undefined) copy.givenTarget = copyOf(ghost.givenTarget);
  return copy;
}
