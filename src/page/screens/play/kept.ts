import type { Recording } from '../../../engine/recording';
import { whyNotCounted } from '../../../rules/counted';
import { dateAt } from '../../storage/daily';
import { settings } from '../../storage/settings';
import type { Choice } from '../../picking/choice';
import type { PlayMode } from './mode';

/** What this browser keeps of a game. Saving follows it, and so does all that the screens say. */
export interface Kept {
  /** The score is ranked: in the game's top ten, and as the day's best. */
  readonly score: boolean;
  /** Each maze keeps its medals and its own top ten. */
  readonly mazes: boolean;
  /** Clearing a maze unlocks the next. */
  readonly unlocks: boolean;
  /** The date whose record the game goes into, whether it is played on that day or later. */
  readonly daily?: string;
  /** The date whose streak a clear counts for, and whose leaderboard takes the score. */
  readonly day?: string;
  /** The Speed setting has slowed the game. */
  readonly isSlowed: boolean;
  /** Tells the player why the score isn't ranked, or is ''. */
  readonly remark: string;
}

const SLOWED = "At a lowered Speed, a game wins no medals and isn't ranked.";
const SLOWED_DAILY =
  "At a lowered Speed, a clear counts for the streak, but the score isn't ranked.";

/** Decides what is kept of a game, as it has been played so far. */
export function whatIsKept(
  { choice, keepsNothing, isPractice }: Pick<PlayMode, 'choice' | 'keepsNothing' | 'isPractice'>,
  { assisted, inputs }: Pick<Recording, 'assisted' | 'inputs'>,
  beganAt: number,
): Kept {
  const isSlowed = assisted && !isPractice;
  if (keepsNothing) return { score: false, mazes: false, unlocks: false, isSlowed, remark: '' };
  const unranked = whyNotCounted({ setup: choice, assisted, inputs });
  const daily = isPractice ? undefined : choice.day;
  // A day's maze can be played on a later day, and that must not mend a broken streak.
  const day = daily === dateAt(beganAt) ? daily : undefined;
  const remark = isSlowed ? (day ? SLOWED_DAILY : SLOWED) : (unranked?.message ?? '');
  return { score: !unranked, mazes: !assisted, unlocks: !isPractice, daily, day, isSlowed, remark };
}

/** What a player should know before starting a game at the Speed that is set, or ''. */
export function remarkOnSpeed(choice: Choice): string {
  const start = { assisted: settings.get().speed < 1, inputs: [] };
  const { isSlowed, remark } = whatIsKept({ choice }, start, Date.now());
  return isSlowed ? remark : '';
}
