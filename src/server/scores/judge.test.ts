import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'lodash-es';
import type { Level } from '../../engine/level';
import type { Pack } from '../../engine/pack';
import type { Recording } from '../../engine/recording';
import { dailyLevel } from '../../generator/daily';
import { LEFT, RIGHT, UP } from '../../maze/direction';
import { dateOfPack } from '../../formats/daily-pack';
import { makeReplay } from '../../formats/replay/make-replay';
import { Playback } from '../../formats/replay/playback';
import { readReplayText, replayText } from '../../formats/replay/replay-file';
import { readReplayLink, replayHash } from '../../formats/replay/replay-link';
import { classic } from '../../rules/classic';
import { REVISIONS } from '../../rules/revisions';
import { versus } from '../../rules/versus';
import { dailySetup, twistDate } from '../../dev/testing/daily-proofs';
import { finishedGame } from '../../dev/testing/finished-games';
import { repeated } from '../../engine/setup';
import { judge } from './judge';

const NOW = Date.parse('2027-03-01T23:59:59Z');
const game = finishedGame(700);

/** Keeps every press, as a hand-made file could. */
const verdictOn = (recording: Recording) =>
  judge({ ...recording, result: makeReplay(recording).result }, NOW);
const TODAYS_SEED = 20270301;
const onLevel = (level: Level, seed = TODAYS_SEED) =>
  judge(readReplayText(replayText(finishedGame(0, { pack: repeated(level), seed }))), NOW);
const refused = (code: string) => expect.objectContaining({ code });

test.each(REVISIONS)('a finished game of $id, revision $revision, gets its score', (rules) => {
  const played = finishedGame(300, { rules });
  expect(verdictOn(played)).toMatchObject({
    board: { rules: rules.id },
    game: { score: played.score },
  });
});

test.each([
  ['assisted', { ...game, assisted: true }],
  ['late-start', finishedGame(0, { startLevel: 2 })],
  ['unfinished', { ...game, lastTick: game.lastTick - 1 }],
  ['old-revision', finishedGame(0, { rules: { ...classic, revision: 0 } })],
  [
    'steered-ghosts',
    { ...finishedGame(0, { rules: versus }), inputs: [{ tick: 5, seat: 1, direction: UP }] },
  ],
  ['steered-ghosts', { ...game, targets: [] }],
] as const)('%s is refused', (code, recording) => {
  expect(() => verdictOn(recording)).toThrow(refused(code));
});

describe('the daily maze', () => {
  const today = dailyLevel('2027-03-01');

  test.each([
    ['2027-03-01', 20270301],
    ['2027-02-26', 20270226],
  ])('of %s is open', (daily, seed) => {
    expect(onLevel(dailyLevel(daily), seed).board).toEqual({ rules: 'classic', daily });
  });

  // The first of these dates is the last plain one, and the others have the seven twists.
  test.each(range(-1, 7).map(twistDate))(
    'of %s is ranked from a file or a short link',
    async (daily) => {
      const played = finishedGame(300, dailySetup(daily));
      const link = await replayHash(played);
      expect(link.length).toBeLessThan(400);
      for (const replay of [await readReplayLink(link), readReplayText(replayText(played))]) {
        expect(judge(replay, Date.parse(daily))).toMatchObject({
          board: { rules: 'classic', daily },
          game: { score: played.score },
        });
      }
    },
  );

  test.each([1, 20270228])('is refused on the seed %i', (seed) => {
    expect(() => onLevel(today, seed)).toThrow(`seed, 20270301, and this one had ${seed}.`);
    expect(() => onLevel(today, seed)).toThrow(refused('custom-level'));
  });

  test('ranks as a pack of one, but not with more lives or twice over', () => {
    const onPack = (pack: Pack) =>
      judge(readReplayText(replayText(finishedGame(0, { pack, seed: TODAYS_SEED }))), NOW);
    expect(onPack({ levels: [today] }).board).toEqual({ rules: 'classic', daily: '2027-03-01' });
    expect(() => onPack({ lives: 4, levels: [today] })).toThrow(refused('custom-level'));
    expect(() => onPack({ levels: [today, today] })).toThrow(refused('custom-level'));
  });

  test.each([
    ['a title', { title: 'Mine', levels: [today] }],
    ['an ending', { ending: 'Done.', levels: [today] }],
    ['rounds', repeated(today)],
  ])('ranks in a pack with %s, which a link would not name by its date', (_, pack) => {
    const replay = readReplayText(replayText(finishedGame(0, { pack, seed: TODAYS_SEED })));
    expect(judge(replay, NOW).board).toEqual({ rules: 'classic', daily: '2027-03-01' });
    expect(dateOfPack(replay.setup.pack)).toBeUndefined();
  });

  test.each([
    ['a cast that slows its ghosts', { cast: { red: { speed: 0.3 } } }],
    ['a legend', { legend: { x: { take: 'optional', points: 500 } } }],
  ])('is a custom level in a pack with %s', (_, inherited) => {
    const daily = twistDate(-1);
    const pack = { ...inherited, levels: [dailyLevel(daily)] };
    const played = finishedGame(0, { pack, seed: dailySetup(daily).seed });
    const replay = readReplayText(replayText(played));
    expect(() => judge(replay, Date.parse(daily))).toThrow(refused('custom-level'));
  });

  // This game has the plain maze for a date that now has a twist.
  test('reads a released game that played it as every level, and ranks it on no board', async () => {
    const link = readFileSync(join(__dirname, 'fixtures/daily-v1.txt'), 'utf8');
    const replay = await readReplayLink(link);
    expect(new Playback(replay).run().state).toMatchObject({ score: 10_750, level: 2 });
    expect(() => judge(replay, NOW)).toThrow(refused('custom-level'));
  });

  test.each([
    ['2027-03-02', 20270302],
    ['2027-02-25', 20270225],
  ])('of %s is closed', (daily, seed) => {
    expect(() => onLevel(dailyLevel(daily), seed)).toThrow(refused('daily-closed'));
  });

  test.each([
    ['another map', { ...today, map: today.map.join('\n').replace('.', ' ').split('\n') }],
    ['longer energizers', { ...today, energizerSeconds: 30 }],
    ['fewer ghosts', { ...today, ghosts: [{ id: 'red' }] }],
    ['no name', { ...today, name: undefined }],
    ['other words before its date', { ...today, name: 'Mine 2027-03-01' }],
    ['words after its date', { ...today, name: 'Daily 2027-03-01!' }],
    ['only its date', { ...today, name: '2027-03-01' }],
    ["another open day's name", { ...today, name: 'Daily 2027-02-28' }],
    ['a day that the calendar lacks', { ...today, name: 'Daily 2027-02-29' }],
    ['a date that is cut short', { ...today, name: 'Daily 2027-3-1' }],
    ['another message', { ...today, message: 'Hello.' }],
  ])('with %s is a custom level', (_, level) => {
    expect(() => onLevel(level)).toThrow(refused('custom-level'));
  });
});

describe("a game's identity", () => {
  const idOf = (recording: Recording) => verdictOn(recording).game.id;
  const before = (...presses: [number, typeof LEFT | typeof RIGHT][]) => ({
    ...game,
    inputs: [...presses.map(([tick, direction]) => ({ tick, seat: 0, direction })), ...game.inputs],
  });

  test.each([
    ['each press doubled', { ...game, inputs: game.inputs.flatMap((input) => [input, input]) }],
    ['an idle press', before([-50, LEFT])],
    ['presses that cancel out', before([-50, RIGHT], [-40, LEFT])],
    ['time added after the end', { ...game, lastTick: game.lastTick + 100 }],
  ])('survives %s', (_, copy) => {
    expect(idOf(copy)).toBe(idOf(game));
  });

  test('survives a change of seed that changes nothing else', () => {
    const rules = { ...classic, fruit: null, ghosts: classic.ghosts.slice(0, 1) };
    const [one, two] = [1, 2].map((seed) => finishedGame(0, { rules, seed }));
    expect(idOf(one)).toBe(idOf(two));
  });

  test('differs between games on one seed', () => {
    expect(idOf(finishedGame(200))).not.toBe(idOf(game));
  });
});
