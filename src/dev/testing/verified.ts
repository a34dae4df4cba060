import { type Report, reportOf } from '../../engine/report';
import { Playback } from '../../formats/replay/playback';
import { differences } from '../../formats/replay/replay';
import { readReplayText } from '../../formats/replay/replay-file';

/** Plays a replay's text as `gridchomp verify` does, and gives its last report. */
export function verified(text: string): Report {
  const replay = readReplayText(text);
  const game = new Playback(replay).run();
  expect(differences(replay, game)).toEqual([]);
  return reportOf(game);
}
