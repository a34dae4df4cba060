import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DOWN, RIGHT } from '../../maze/direction';
import { fromLinkText, toLinkText } from '../link-text';
import { MAX_INPUTS, MAX_REPLAY_BYTES, MAX_TICKS } from './faults';
import { Playback } from './playback';
import { readReplay } from './read-replay';
import { differences } from './replay';
import { replayText } from './replay-file';
import { replayHash } from './replay-link';
import { readingStored } from './stored-replay';
import { atOnce } from '../work';

const fixture = (name: string) => readFileSync(join(__dirname, 'fixtures', name), 'utf8');
const FILE = fixture('replay-v1.json');
const LINK = fixture('link-v1.txt');
const PACK_FILE = fixture('replay-v2.json');

const read = (text: string) => readReplay(Buffer.from(text));
const refusalOf = (text: string) => read(text).catch(({ fault, message }) => ({ fault, message }));
const changed = (change: object, file = FILE) => JSON.stringify({ ...JSON.parse(file), ...change });
const changedPack = (change: object) => changed(change, PACK_FILE);

test.each([
  ['file', FILE],
  ['link', LINK],
])('the frozen version 1 %s still reads, and plays to its result', async (_, text) => {
  const replay = await read(text);
  expect(replay).toMatchObject({
    setup: {
      rules: { id: 'versus', revision: 1 },
      pack: { levels: [{ name: 'Café loop' }], repeats: true },
      seed: 4e9,
    },
    assisted: true,
  });
  expect(replay.inputs.slice(0, 4)).toEqual([
    { tick: -20, seat: 0, direction: RIGHT },
    { tick: 5, seat: 1, direction: RIGHT },
    { tick: 5, seat: 0, direction: DOWN },
    { tick: 40, seat: 1, direction: null },
  ]);
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
});

test('a version 1 replay is written again as version 2, with no other change', async () => {
  const replay = await read(FILE);
  expect(replayText(replay)).toBe(FILE.replace('"version": 1', '"version": 2'));
  const content = async (link: string) =>
    Buffer.from(await fromLinkText(link.trim().slice('#replay='.length), MAX_REPLAY_BYTES));
  const rest = (await content(LINK)).subarray('[1'.length);
  expect(await content(await replayHash(replay))).toEqual(Buffer.concat([Buffer.from('[2'), rest]));
});

test('a replay with a pack is written as it always was, byte for byte', async () => {
  expect(replayText(await read(PACK_FILE))).toBe(PACK_FILE);
});

test.each([
  ['file', PACK_FILE],
  ['link', fixture('link-v2.txt')],
])('the frozen version 2 %s still reads, and plays its pack to the win', async (_, text) => {
  const replay = await read(text);
  expect(replay).toMatchObject({
    setup: { pack: { title: 'Two Halls', lives: 5, levels: [{}, { name: 'Loop' }] } },
    result: { phase: 'won', level: 2 },
  });
  expect(differences(replay, new Playback(replay).run())).toEqual([]);
  expect(await read(await replayHash(replay))).toEqual(replay);
  expect(await read(replayText(replay))).toEqual(replay);
});

test('a file from Windows or from a chat, and a link in a note, read as the clean file does', async () => {
  const clean = await read(FILE);
  const windows = `\ufeff${FILE.replaceAll('\n', '\r\n')}`;
  expect(await readReplay(Buffer.from(windows, 'utf16le'))).toEqual(clean);
  expect(await read(['```json', FILE, '```'].join('\n'))).toEqual(clean);
  expect(await read(`Look: <https://example.org/${LINK.trim()}>. Good?`)).toEqual(clean);
});

test('a false claim is named', async () => {
  const { result } = JSON.parse(FILE);
  const replay = await read(changed({ result: { ...result, score: 99_999 } }));
  expect(differences(replay, new Playback(replay).run())).toEqual([
    `score: claimed 99999, but got ${result.score}`,
  ]);
});

test('a file that is cut at any place says so', async () => {
  for (let end = 0; end < FILE.trimEnd().length; end++) {
    expect(await refusalOf(FILE.slice(0, end))).toMatchObject({ fault: 'cut-off' });
  }
});

test.each([
  ['damaged', 'broken at line 3', FILE.replace('"version":', '"version"')],
  ['damaged', 'seed must be a whole number', changed({ seed: -1 })],
  ['damaged', 'result is missing', changed({ result: undefined })],
  ['damaged', 'startLevel must be', changed({ startLevel: 2 })],
  ['damaged', 'inputs[0] must be [tick', changed({ inputs: [7] })],
  ['damaged', 'direction of inputs[0]', changed({ inputs: [[0, 0, 'north']] })],
  ['damaged', 'seat of inputs[0]', changed({ inputs: [[0, 17, 'up']] })],
  ['damaged', 'tick of inputs[1]', changed({ inputs: [5, 4].map((tick) => [tick, 0, 'up']) })],
  ['damaged', "level can't be played", changed({ level: { map: ['###', '#P#', '###'] } })],
  ['damaged', "pack can't be played", changedPack({ pack: { version: 1, levels: [] } })],
  ['damaged', 'version 1 has no pack', changedPack({ version: 1 })],
  ['damaged', 'both a level and a pack', changedPack({ level: JSON.parse(FILE).level })],
  ['damaged', 'startLevel must be a whole number from 1 to 2', changedPack({ startLevel: 3 })],
  ['newer', 'its pack', changedPack({ pack: { version: 2 } })],
  ['cut-off', 'cut off', LINK.slice(0, -10)],
  ['oversized', '8 MB', FILE.padEnd(MAX_REPLAY_BYTES + 1)],
  ['oversized', 'inputs', changed({ inputs: Array(MAX_INPUTS + 1).fill([0, 0, 'up']) })],
  ['oversized', '4 hours', changed({ lastTick: MAX_TICKS })],
  ['newer', 'version 4', changed({ version: 4, novelty: true })],
  ['newer', 'revision 999', changed({ revision: 999 })],
  ['newer', 'its level', changed({ level: { version: 2 } })],
  ['other-rules', '"homemade"', changed({ rules: 'homemade' })],
  ['other-rules', 'other mazes or rules', changed({ fingerprint: '00000000' })],
  ['not-a-replay', 'UTF-16 without a byte order mark', String(Buffer.from(LINK, 'utf16le'))],
  ['not-a-replay', 'not a Gridchomp replay', '{"version": 1, "map": []}'],
])('%s: %s', async (fault, words, text) => {
  expect(await refusalOf(text)).toEqual({ fault, message: expect.stringContaining(words) });
});

test.each([
  ['damaged', 'a level'],
  ['newer', '[4]\n'],
  ['oversized', `[1]\n${'a'.repeat(MAX_INPUTS + 1)}`],
])('a whole link whose content is %s says so', async (fault, content) => {
  expect(await refusalOf(`#replay=${toLinkText(Buffer.from(content))}`)).toMatchObject({
    fault,
  });
});

test('a game that could not be read back is not written', async () => {
  const replay = await read(FILE);
  expect(() => replayText({ ...replay, lastTick: MAX_TICKS })).toThrow('too large');
});

test('a replay plays under the revision that it names, not the latest', async () => {
  const { rules } = (await read(FILE)).setup;
  const tuned = { ...rules, revision: 2, lives: 9 };
  expect(atOnce(readingStored(JSON.parse(FILE), [tuned, rules])).setup.rules).toBe(rules);
});
