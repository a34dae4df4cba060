import { RecordedGame } from '../../embed/library/recorded-game';
import { replayText } from '../../formats/replay/replay-file';
import type { Point } from '../../maze/point';
import { type Job, startGame } from './job';
import type { Move } from './journal';

/** Plays a game again from its journal, without the modules, and gives the text of its replay. */
export function replayOf(job: Job, moves: readonly Move[]): string {
  let answers: (Point | null)[] = [];
  const giver = (): Point | null => answers.shift() ?? null;
  const recorded = new RecordedGame(startGame(job), job.modules.ghosts ? giver : undefined);
  for (const [direction, targets] of moves) {
    answers = [...targets];
    recorded.step(direction ?? undefined, job.lastTick);
  }
  return replayText(recorded.recording);
}
