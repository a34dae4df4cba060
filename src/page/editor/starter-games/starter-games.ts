// The small games that "New" offers to remix. They aren't in src/levels/, which a fork may empty.
import type { Pack } from '../../../engine/pack';
import { bugZapper } from './bug-zapper';
import { honeyRun } from './honey-run';
import { sharkBay } from './shark-bay';
import { tombDash } from './tomb-dash';

export interface StarterGame {
  readonly pack: Pack;
  /** Its goal, in one line for its card. */
  readonly summary: string;
}

export const STARTER_GAMES: readonly StarterGame[] = [
  { pack: honeyRun, summary: 'Collect them all' },
  { pack: tombDash, summary: 'Reach the exit' },
  { pack: bugZapper, summary: 'Beat every foe' },
  { pack: sharkBay, summary: 'Outlast the clock' },
];
