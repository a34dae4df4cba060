import type { Inherited, Level } from './level';

/** A whole game as data: levels that are played in order, with one score and one set of lives. */
export interface Pack extends Inherited {
  readonly version?: 1;
  readonly title?: string;
  readonly author?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  readonly lives?: number;
  readonly levels: readonly Level[];
  /**
   * The levels go round until the rule set's last level. Only the game sets this, never a file.
   * @internal
   */
  readonly repeats?: boolean;
}
