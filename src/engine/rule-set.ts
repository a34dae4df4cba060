import type { Level } from './level';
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
  /** Names its colour and shape, and its `ghost-ID` class. */
  readonly id: string;
  readonly personality: PersonalityName;
  readonly corner: Corner;
  /** How many cells ahead of the player an ambusher or a flanker looks. */
  readonly lookAhead?: number;
  /** Multiplies the rule set's speeds. */
  readonly speed?: number;
}

/** Seconds of scatter, chase, scatter and so on. */
export interface Cycle {
  readonly seconds: readonly number[];
  /** Whether it starts again at its end. If not, the ghosts chase for good. */
  readonly repeats: boolean;
}

export type FruitKind =
  'cherries' | 'strawberry' | 'peach' | 'apple' | 'grapes' | 'lemon' | 'pear' | 'melon';

export interface FruitRule {
  readonly kinds: readonly FruitKind[];
  readonly points: PerLevel<number>;
  /** Fruit appears when each of these shares of the dots has been eaten. */
  readonly afterShares: readonly number[];
  readonly staysSeconds: number;
}

/** In cells a second. */
export interface Speeds {
  readonly pacman: PerLevel<number>;
  readonly ghost: PerLevel<number>;
  /** Half of `ghost` unless given, as are `tunnel` and `house`. */
  readonly frightened?: PerLevel<number>;
  readonly tunnel?: PerLevel<number>;
  readonly house?: PerLevel<number>;
  readonly eaten: PerLevel<number>;
}

/** A rule set is data: numbers, and the names of behaviours that the engine offers. */
export interface RuleSet {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly levels: readonly Level[];
  /** Clearing this level wins the game. Null is endless. */
  readonly lastLevel: number | null;
  readonly lives: number;
  readonly extraLifeAt: number | null;
  readonly points: { readonly dot: number; readonly energizer: number; readonly ghost: number };
  readonly ghosts: readonly GhostSpec[];
  readonly speeds: Speeds;
  readonly cycle: PerLevel<Cycle>;
  readonly steering: { readonly hunting: SteeringName; readonly frightened: SteeringName };
  readonly energizerSeconds: PerLevel<number>;
  /** Frightened ghosts flash for this long before they recover. */
  readonly flashSeconds: PerLevel<number>;
  /** Play holds for this long when a ghost is eaten. */
  readonly ghostEatenSeconds: number;
  /** The time between one ghost leaving the house and the next. */
  readonly releaseSeconds: number;
  readonly fruit: FruitRule | null;
}
