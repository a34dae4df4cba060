import type { Inherited, Level } from './level';

/** A whole game as data: levels that are played in order, with one score and one set of lives. */
export interface Pack extends Inherited {
  readonly version?: 1;
  readonly title?: string;
  readonly author?: string;
  /** A text for the title screen. */
  readonly blurb?: string;
  /** A text for the victory. */
  readonly ending?: string;
  /** Whether the stock cartoons play between its mazes. By default only the site's own games have them. */
  readonly interludes?: boolean;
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
