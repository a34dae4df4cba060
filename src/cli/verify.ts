import { reportOf } from '../engine/report';
import { BadReplay, MAX_REPLAY_BYTES } from '../formats/replay/faults';
import { Playback } from '../formats/replay/playback';
import { readReplay } from '../formats/replay/read-replay';
import { differences, type Replay } from '../formats/replay/replay';
import { LINK_MARK, readReplayLink } from '../formats/replay/replay-link';
import { BAD_INPUT, Failure } from './failure';
import { parseOptions, wrongUsage } from './options';
import { printLines } from './output';
import { nameOf, readInput } from './read-input';

export const HELP = `Usage: gridchomp verify REPLAY

Plays a recorded game again and prints its last state as one JSON line, as "simulate" does.
Exits 1 if that differs from what the replay claims.

REPLAY is a replay file, a link, or a file that holds a link; - is standard input.`;

export async function run(args: string[]): Promise<void> {
  const { files } = parseOptions(args, {}, 1);
  if (files.length === 0) throw wrongUsage('Name the replay to verify, or - for standard input.');
  const replay = await replayIn(files[0]);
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
    return await readReplay(await readInput(source, MAX_REPLAY_BYTES));
  } catch (error) {
    if (!(error instanceof BadReplay)) throw error;
    const name = isLink ? 'the link' : nameOf(source);
    throw new Failure(BAD_INPUT, `Can't verify ${name}. ${error.message}`);
  }
}
