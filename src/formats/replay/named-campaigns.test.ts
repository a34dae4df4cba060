import { unzlibSync } from 'fflate';
import { finishedGame } from '../../dev/testing/finished-games';
import { plughole } from '../../dev/testing/samples/plughole';
import type { Pack } from '../../engine/pack';
import { blitz } from '../../rules/blitz';
import { classic } from '../../rules/classic';
import { toLinkText } from '../link-text';
import { makeReplay } from './make-replay';
import { textOf } from './replay-file';
import { hashOf, readReplayLink, shortHashOf } from './replay-link';

const gameOn = (pack: Pack, rules = classic) =>
  makeReplay({ ...finishedGame(0, { pack, rules }), lastTick: 60 });
const replay = gameOn(plughole);
const [firstMaze, ...laterMazes] = plughole.levels;

test.each([classic, blitz])(
  'under $id, a named campaign opens as a carried one does',
  async (rules) => {
    const game = gameOn(plughole, rules);
    const link = shortHashOf(game);
    expect(link.length).toBeLessThan(200);
    const opened = await readReplayLink(link);
    expect(opened).toEqual(await readReplayLink(hashOf(game)));
    expect(shortHashOf(opened)).toBe(link);
  },
);

test('files and stored links carry the campaign', () => {
  expect(hashOf(replay)).toMatch(/^#replay=1\.\d{4}\./);
  expect(JSON.parse(textOf(replay)).pack.levels).toHaveLength(plughole.levels.length);
});

test.each<[string, Partial<Pack>]>([
  ['a map', { levels: [{ ...firstMaze, map: firstMaze.map.toReversed() }, ...laterMazes] }],
  ['the order', { levels: [...laterMazes, firstMaze] }],
  ['the lives', { lives: 2 }],
  ['the colours', { colors: { wall: 'red' } }],
  ['the story', { ending: 'They all went home.' }],
])('after a change to %s, a link carries the campaign', (_, change) => {
  const edited = { ...replay, setup: { ...replay.setup, pack: { ...plughole, ...change } } };
  expect(shortHashOf(edited)).toBe(hashOf(edited));
});

test.each(['plughole-00000000', 'plughole', '__proto__'])(
  'the name %s is refused',
  async (name) => {
    const bytes = unzlibSync(Buffer.from(shortHashOf(replay).split('.')[2], 'base64url'));
    const changed = Buffer.from(bytes)
      .toString('latin1')
      .replace(/plughole-\w+/, name);
    const link = `#replay=${toLinkText(Buffer.from(changed, 'latin1'), 2)}`;
    await expect(readReplayLink(link)).rejects.toThrow(`"${name}", which this Gridchomp lacks`);
  },
);
