// The limits of our formats' settings. The reader and the editor's forms both take them from here.

export const MAX_NAME_LENGTH = 200;
export const MAX_BLURB_LENGTH = 200;
export const MAX_ENDING_LENGTH = 400;
export const MAX_ID_LENGTH = 32;
/** These four limits also hold for a level together with what it inherits from its pack. */
export const MAX_LEGEND_ROWS = 40;
export const MAX_CAST_MEMBERS = 40;
export const MAX_PICTURES = 64;
export const MAX_COLORS = 36;

export { MAX_FRAMES, MAX_PICTURE_SIDE } from '../../maze/picture';

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

/** The numbers of a legend's row. `pulse` is the range of each of its two times. */
export const TILE_RANGES = {
  pacmanSpeed: { min: 0.25, max: 2 },
  ghostSpeed: { min: 0.25, max: 2 },
  points: { min: 0, max: 10_000, isWhole: true },
  seconds: { min: 1, max: 60 },
  pulse: { min: 0.1, max: 60 },
} as const satisfies Record<string, Range>;

export const GHOST_RANGES = {
  speed: { min: 0.1, max: 3 },
  asleep: { min: 1, max: 20, isWhole: true },
  sight: { min: 1, max: 20, isWhole: true },
  bites: { min: 1, max: 9, isWhole: true },
} as const satisfies Record<string, Range>;

export const LEVEL_RANGES = {
  timeLimit: { min: 1, max: 3600 },
  speed: { min: 0.5, max: 2 },
  parSeconds: { min: 1, max: 3600 },
  energizerSeconds: { min: 0, max: 3600 },
  light: { min: 2, max: 20, isWhole: true },
} as const satisfies Record<string, Range>;
