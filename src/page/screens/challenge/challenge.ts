import type { Recording } from '../../../engine/recording';
import type { GameState } from '../../../engine/state';
import { type Signature, signatureInLink } from '../../../formats/replay/challenge-link';
import { Playback, shareOf } from '../../../formats/replay/playback';
import { readReplayLink } from '../../../formats/replay/replay-link';
import { atOnce, type Runner, type Work } from '../../../formats/work';
import { orReason } from '../replay/open-replay';

/** Someone's game, to be beaten. */
export interface Challenge extends Signature {
  readonly recording: Recording;
  /** What the game scores when it is played again, whatever its link claims. */
  readonly score: number;
  /** The game as each later level began, by that level, so that a rival can skip to it. */
  readonly levelStarts: ReadonlyMap<number, GameState>;
  readonly end: GameState;
}

export function* playingThrough(recording: Recording, initials: string): Work<Challenge> {
  const playback = new Playback(recording);
  const { game } = playback;
  const levelStarts = new Map<number, GameState>();
  while (!playback.isDone) {
    const { level } = game.state;
    playback.step();
    if (game.state.level > level) levelStarts.set(game.state.level, game.snapshot());
    yield shareOf(game.state.tick, recording.lastTick);
  }
  return { recording, initials, score: game.state.score, levelStarts, end: game.state };
}

/** Gives the challenge, or the reason why there is none. */
export function challengeInLink(hash: string, run: Runner = atOnce): Promise<Challenge | string> {
  return orReason(async () => {
    const { initials, answers } = signatureInLink(hash);
    const replay = await readReplayLink(hash, run);
    if (replay.targets) return "This game had programmed ghosts, so it can't be a challenge.";
    return { ...(await run(playingThrough(replay, initials))), answers };
  });
}
