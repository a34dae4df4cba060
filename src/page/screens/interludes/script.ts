/**
 * Where an actor is at a moment. It moves there from the pose before, and keeps whatever is left
 * out. Places are in cells: `x` from the middle of the set, and `y` up from its floor.
 */
export interface Pose {
  /** Seconds into the interlude. */
  readonly at: number;
  readonly x?: number;
  readonly y?: number;
  /** Degrees, clockwise. */
  readonly turn?: number;
  /** A CSS `scale`. */
  readonly scale?: string;
  readonly opacity?: number;
  /** The CSS easing of the move from this pose to the next. */
  readonly easing?: string;
  /** The classes that it wears from this moment on, besides its own. */
  readonly wears?: string;
}

export interface Actor {
  /** The board's classes for a character, or one of the props in styles/page/interludes.css. */
  readonly classes: string;
  readonly poses: readonly Pose[];
}

/** An interlude. Later actors are drawn over earlier ones. */
export interface Script {
  readonly title: string;
  /** The moment that tells the story best, which is all that shows with smooth motion off. */
  readonly stillAt: number;
  readonly actors: readonly Actor[];
  /** Sounds from audio/, each with its moment and its playback rate. */
  readonly cues: readonly { readonly at: number; readonly sound: string; readonly rate?: number }[];
}

/** Every script ends by now, which leaves a look at the next maze before play starts. */
export const SCRIPT_SECONDS = 2.4;

/** Just out of sight, on either side of the set. */
export const WINGS = 8.5;

export function keyframesOf({ poses }: Actor): Keyframe[] {
  let held = { x: 0, y: 0, turn: 0, scale: '1', opacity: 1 };
  const last = { at: SCRIPT_SECONDS };
  return [{ ...poses[0], at: 0 }, ...poses, last].map(({ at, easing, ...change }: Pose) => {
    const { x, y, turn, scale, opacity } = (held = { ...held, ...change });
    return {
      offset: at / SCRIPT_SECONDS,
      easing: easing ?? 'linear',
      translate: `${x * 100}% ${-y * 100}%`,
      rotate: `${turn}deg`,
      scale,
      opacity,
    };
  });
}

export function classesAt({ classes, poses }: Actor, seconds: number): string {
  const pose = poses.findLast(({ at, wears }) => at <= seconds && wears !== undefined);
  return `${classes} ${pose?.wears ?? ''}`;
}
