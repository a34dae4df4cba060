import type { Level } from '../../engine/level';

/** A maze that players may pick to play together, or a draft that is refused if they do. */
export type MazeChoice = Level | { readonly name: string; readonly refusal: string };
