import { reportOf } from '../engine/report';
import { BadReplay, MAX_REPLAY_BYTES } from '../formats/replay/faults';
import { Playback } from '../formats/replay/playback';
import { readReplay } from '../formats/replay/read-replay';
import { differences, type Replay } from '../formats/replay/replay';
import { LINK_MARK, readReplayLink } from '../formats/replay/replay-link';
import { BAD_INPUT, Failure } from './failure';
import { nameOf, printLines, readInput } from './io';

export async function verify(source: string): Promise<void> {
  const replay = await replayIn(source);
  const game = new Playback(replay).run();
  await printLines([JSON.stringify(reportOf(game))]);
  const found = differences(replay, game);
  if (found.length === 0) return;
  const lines = ['The game differs from what the replay claims.', ...found];
  throw new Failure(BAD_INPUT, lines.join('\n  '));
}

async function replayIn(source: string): Promise<Replay> {
  const isLink = source.includes(LINK_MARK);
  try {
    if (isLink) return await readReplayLink(source);
    return await readReplay(await readInput(source, () => MAX_REPLAY_BYTES));
  } catch (error) {
    if (!(error instanceof BadReplay)) throw error;
    const name = isLink ? 'the link' : nameOf(source);
    throw new Failure(BAD_INPUT, `Can't verify ${name}. ${error.message}`);
  }
}
