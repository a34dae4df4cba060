import type { Point } from '../maze/point';
import type { MapRows } from '../maze/rows';
import type { Behaviours, GhostSpec } from './rule-set';

/** A level is data only. Every field but the map is optional, and overrides the rule set. */
export interface Level {
  readonly version?: 1;
  readonly name?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  readonly map: MapRows;
  /** A text that is shown before the level starts, until a key or a tap. */
  readonly message?: string;
  /** The seconds of play that are allowed. Running out costs a life, and restarts the clock. */
  readonly timeLimit?: number;
  /** Multiplies everyone's speed. */
  readonly speed?: number;
  /** The time to beat. Without it, one follows from the maze. */
  readonly parSeconds?: number;
  readonly energizerSeconds?: number;
  readonly colors?: { readonly wall?: string; readonly dot?: string; readonly background?: string };
  /** Replaces the rule set's list. `completeGhost` fills in what an entry leaves out. */
  readonly ghosts?: readonly LevelGhost[];
  readonly behaviours?: Partial<Behaviours>;
  /** Cells that hunting ghosts can't leave upward. */
  readonly noUp?: readonly Point[];
}

export type LevelGhost = Pick<GhostSpec, 'id'> & Partial<GhostSpec>;
