import type { Game } from './game';
import { Ghost } from './ghost';
import { Pacman } from './pacman';

/** The habits of the 1980 machine that a rule set or a level may pick. See `rules/quirks`. */
export type QuirkName =
  | 'eating-pauses'
  | 'leave-sideways'
  | 'reversals'
  | 'plan-ahead'
  | 'odd-targets'
  | 'final-sprint'
  | 'dot-counters'
  | 'hurried-eyes';

/** All that quirks change in the engine: subclasses of the characters, and a few callbacks. */
export interface Variant {
  newPacman(...usual: ConstructorParameters<typeof Pacman>): Pacman;
  newGhost(...usual: ConstructorParameters<typeof Ghost>): Ghost;
  /** On each tick of play, just after Pacman has moved. */
  onTick?(game: Game): void;
  onEat?(game: Game, what: 'dot' | 'energizer'): void;
  onCycleSwitch?(game: Game): void;
  /** On each tick for which play is held. */
  onHold?(game: Game): void;
  onNextLife?(game: Game): void;
}

/** The game with no quirks. */
export const PLAIN: Variant = {
  newPacman: (...usual) => new Pacman(...usual),
  newGhost: (...usual) => new Ghost(...usual),
};
