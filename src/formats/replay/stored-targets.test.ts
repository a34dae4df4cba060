import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { omit } from 'lodash-es';
import { ownPack } from '../../engine/setup';
import { MAX_INPUTS } from './faults';
import { Playback } from './playback';
import { readReplay } from './read-replay';
import { differences } from './replay';
import { replayText } from './replay-file';
import { replayHash } from './replay-link';
import { Timeline } from './timeline';

const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const FILE = fixture('replay-v3.json');
const read = (text: string) => readReplay(Buffer.from(text));
const changed = (change: object) => JSON.stringify({ ...JSON.parse(FILE), ...change });

test.each([
  ['file', FILE],
  ['link', fixture('link-v3.txt')],
])('the frozen version 3 %s still reads, and needs its targets to play', async (_, text) => {
  const replay = await read(text);
  expect(replay.targets?.[0]).toEqual({ tick: 0, ghost: 0, target: { x: 4, y: 3 } });
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
  expect(differences(replay, new Playback(omit(replay, 'targets')).run())).not.toEqual([]);
  expect(replayText(replay)).toBe(FILE);
});

test("a link keeps the targets of a game on a rule set's own mazes, even if there are none", async () => {
  const replay = await read(FILE);
  const setup = { ...replay.setup, pack: ownPack(replay.setup.rules) };
  for (const targets of [replay.targets, []]) {
    expect((await read(await replayHash({ ...replay, setup, targets }))).targets).toEqual(targets);
  }
});

test('jumping back and on comes to the same end', async () => {
  const replay = await read(FILE);
  const timeline = new Timeline(replay);
  for (const tick of [replay.lastTick, 70, replay.lastTick]) timeline.seek(tick);
  expect(differences(replay, timeline.game)).toEqual([]);
});

test('a target for a ghost that the level lacks is ignored, as a press for it is', async () => {
  const replay = await read(changed({ targets: [[0, 15, 1, 1], ...JSON.parse(FILE).targets] }));
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
});

test.each([
  ['version 2 has no targets', { version: 2 }],
  ['targets must be a list', { targets: 5 }],
  ['targets[0] must be [tick, ghost, x, y] or [tick, ghost], not null', { targets: [null] }],
  ['targets[0] must be [tick, ghost, x, y]', { targets: [[0, 0, 1]] }],
  ['targets[0][1] must be a whole number from 0 to 15', { targets: [[0, -1]] }],
  ['targets[0][3] must be a whole number', { targets: [[0, 0, 1, 0.5]] }],
  ['The tick of targets[1] must be a whole number from 5', { targets: [5, 4].map((t) => [t, 0]) }],
  ["the limit is 200000 inputs and ghosts' targets", { targets: Array(MAX_INPUTS).fill([0, 0]) }],
])('a bad replay is refused: %s', async (words, change) => {
  await expect(read(changed(change))).rejects.toThrow(words);
});
