import type { Picture } from '../maze/picture';
import type { EatenBehaviourName } from './eaten-ghosts';
import type { Level } from './level';
import type { Mechanic } from './mechanic';
import type { PersonalityName } from './personalities';
import type { SteeringName } from './steering';

/** One value for all levels, or one for each, where the last stands for all later levels. */
export type PerLevel<T> = T | readonly T[];

export function onLevel<T>(values: PerLevel<T>, level: number): T {
  if (!Array.isArray(values)) return values as T;
  return values[Math.min(level, values.length) - 1] as T;
}

export const CORNERS = ['top-right', 'top-left', 'bottom-right', 'bottom-left'] as const;
export type Corner = (typeof CORNERS)[number];

export interface GhostSpec {
  /** The id picks its colour and shape, through its `ghost-ID` class. */
  readonly id: string;
  readonly personality: PersonalityName;
  readonly corner: Corner;
  /** How many cells ahead of Pacman an ambusher or a flanker looks. */
  readonly lookAhead?: number;
  /** Multiplies the rule set's speeds. */
  readonly speed?: number;
  /** It stays on its start until Pacman is within this many steps. */
  readonly asleep?: number;
  /** It chases Pacman on seeing him straight ahead, within this many cells. */
  readonly sight?: number;
  /** How many bites it takes. */
  readonly bites?: number;
  /** What the title screen calls it. */
  readonly name?: string;
  /** A CSS colour, in place of its id's. */
  readonly color?: string;
  /** Its own picture. */
  readonly art?: Picture;
}

/** Seconds of scatter, chase, scatter and so on. */
export interface Cycle {
  readonly seconds: readonly number[];
  /** Whether it starts again at its end. If not, the ghosts chase for good. */
  readonly repeats: boolean;
}

export type FruitKind =
  | 'cherries'
  | 'strawberry'
  | 'peach'
  | 'apple'
  | 'grapes'
  | 'lemon'
  | 'pear'
  | 'melon'
  | 'comet'
  | 'bell'
  | 'key';

export interface FruitRule {
  readonly kinds: readonly FruitKind[];
  /** `by-level` takes the level's kind from the list. `drawn` takes kinds that no level has had. */
  readonly choice: 'by-level' | 'drawn';
  readonly place: 'fruit-spot' | 'free-cell';
  /** Each entry is one fruit. It comes when a share of the dots is eaten, or after some time without fruit. */
  readonly appears: readonly ({ readonly share: number } | { readonly seconds: number })[];
  /** A fruit stays for a random time between these two. */
  readonly staysSeconds: readonly [number, number];
  readonly points: PerLevel<number>;
}

/** The habits of the 1980 machine that a rule set or a level may pick. Each is a mechanic. */
export type QuirkName =
  | 'eating-pauses'
  | 'leave-sideways'
  | 'reversals'
  | 'plan-ahead'
  | 'odd-targets'
  | 'final-sprint'
  | 'dot-counters'
  | 'hurried-eyes';

/** The named pieces that a rule set picks, and that a level may pick differently. */
export interface Behaviours {
  readonly hunting: SteeringName;
  readonly frightened: SteeringName;
  readonly eaten: EatenBehaviourName;
  /** What Pacman does on running into a wall. */
  readonly atWall: 'stop' | 'turn';
  readonly quirks: readonly QuirkName[];
}

/** Speeds, in cells a second. */
export interface Speeds {
  readonly pacman: PerLevel<number>;
  /** Pacman's speed while an energizer lasts, if it differs. */
  readonly energized?: PerLevel<number>;
  readonly ghost: PerLevel<number>;
  /** `frightened`, `tunnel` and `house` are each half of `ghost`, unless they are given. */
  readonly frightened?: PerLevel<number>;
  readonly tunnel?: PerLevel<number>;
  readonly house?: PerLevel<number>;
  readonly eaten: PerLevel<number>;
}

/** A rule set is data: numbers, and the names of behaviours that the engine offers. */
export interface RuleSet {
  readonly id: string;
  /** Replays name the revision. Any change to the numbers or the released mazes needs a new one. */
  readonly revision: number;
  readonly name: string;
  /** One short line for players, on how it differs from the others. */
  readonly summary: string;
  /**
   * What a player must know before a game, on any maze. A sentence that is given under the name of a
   * behaviour or a setting is left out on a level that has its own.
   */
  readonly rule?: Partial<Record<'always' | 'energizerSeconds' | keyof Behaviours, string>>;
  readonly levels: readonly Level[];
  /** Clearing this level wins the game. With null, the game is endless. */
  readonly lastLevel: number | null;
  readonly lives: number;
  readonly extraLifeAt: number | null;
  readonly points: { readonly dot: number; readonly energizer: number; readonly ghost: number };
  readonly ghosts: readonly GhostSpec[];
  readonly speeds: Speeds;
  readonly cycle: PerLevel<Cycle>;
  readonly behaviours: Behaviours;
  /** The table of mechanics, from which each level takes those that it needs. */
  readonly mechanics: readonly Mechanic[];
  /** A turn still counts after a junction's centre, for as long as Pacman is in its cell. */
  readonly lateTurns: boolean;
  readonly playersSteerGhosts: boolean;
  readonly energizerLook: 'orb' | 'can';
  readonly energizerSeconds: PerLevel<number>;
  /** Frightened ghosts flash for this long before they recover. */
  readonly flashSeconds: PerLevel<number>;
  /** Play holds for this long when a ghost is eaten. */
  readonly ghostEatenSeconds: number;
  /** The time between one ghost leaving the house and the next. */
  readonly releaseSeconds: number;
  readonly fruit: FruitRule | null;
  /** Whether a second energizer, eaten while the first lasts, lets ghosts' points go on doubling. */
  readonly keepsChain: boolean;
  /** Whether a level has a time to beat, and a medal for beating it. */
  readonly hasPar: boolean;
}
