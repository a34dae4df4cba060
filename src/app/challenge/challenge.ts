import type { Recording } from '../../engine/recording';
import { initialsInLink } from '../../formats/replay/challenge-link';
import { Playback } from '../../formats/replay/playback';
import { readReplayLink } from '../../formats/replay/replay-link';
import { orReason } from '../replay/open-replay';

/** Someone's game, to be beaten. */
export interface Challenge {
  readonly recording: Recording;
  /** '' if the game is unsigned. */
  readonly initials: string;
  /** What the game scores when it is played again, whatever its link claims. */
  readonly score: number;
}

/** A game of hours is played in turns of this many ticks, so that the page keeps answering. */
const TICKS_PER_TURN = 50_000;

export async function challengeFrom(recording: Recording, initials: string): Promise<Challenge> {
  const playback = new Playback(recording);
  playback.run(TICKS_PER_TURN);
  while (!playback.isDone) {
    await new Promise((resolve) => setTimeout(resolve));
    playback.run(TICKS_PER_TURN);
  }
  return { recording, initials, score: playback.game.state.score };
}

/** Gives the challenge, or the reason why there is none. */
export function challengeInLink(hash: string): Promise<Challenge | string> {
  return orReason(async () => {
    const initials = initialsInLink(hash);
    return challengeFrom(await readReplayLink(hash), initials);
  });
}
