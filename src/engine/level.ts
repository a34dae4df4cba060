import type { Goals } from '../maze/goals';
import type { OwnTiles } from '../maze/own-tiles';
import type { Picture, PixelColors } from '../maze/picture';
import type { Point } from '../maze/point';
import type { MapRows } from '../maze/rows';
import type { WallStyle } from './art';
import type { Behaviours, GhostSpec } from './rule-set';

/** A level is data only. Every field but the map is optional, and overrides the rule set. */
export interface Level extends Inherited {
  readonly version?: 1;
  readonly name?: string;
  /** The id of the rule set that it is meant for. */
  readonly rules?: string;
  readonly map: MapRows;
  /** What wins the level. The default is `dots`. */
  readonly goal?: Goals;
  /** Only this many cells round Pacman show. It changes nothing in the simulation. */
  readonly light?: number;
  /** A text that is shown before the level starts, until a key or a tap. */
  readonly message?: string;
  /** The seconds of play that are allowed. Running out costs a life, and restarts the clock. */
  readonly timeLimit?: number;
  /** Multiplies everyone's speed. */
  readonly speed?: number;
  /** The time to beat. Without it, one follows from the maze. */
  readonly parSeconds?: number;
  readonly energizerSeconds?: number;
  /** Replaces the rule set's list. An entry may be just an id. `completeGhost` fills in the rest. */
  readonly ghosts?: readonly (LevelGhost | string)[];
  readonly behaviours?: Partial<Behaviours>;
  /** Cells that hunting ghosts can't leave upward. */
  readonly noUp?: readonly Point[];
}

/** The settings that a pack may give all its levels. A level's entry replaces the pack's of the same key. */
export interface Inherited {
  /** Tiles of the game's own, by their symbols. */
  readonly legend?: OwnTiles;
  /** Ghosts' settings, by their ids. */
  readonly cast?: Readonly<Record<string, CastMember>>;
  /** Pictures in place of ours, by names such as `pacman` and `dot`. */
  readonly art?: Readonly<Record<string, Picture>>;
  /** The colours of the pictures' pixels. */
  readonly palette?: PixelColors;
  /** How walls are drawn. The default is `outline`. */
  readonly walls?: WallStyle;
  readonly colors?: { readonly wall?: string; readonly dot?: string; readonly background?: string };
}

export type CastMember = Partial<Omit<GhostSpec, 'id'>>;

export type LevelGhost = Pick<GhostSpec, 'id'> & Partial<GhostSpec>;
