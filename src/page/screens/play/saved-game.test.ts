import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishedGame } from '../../../dev/testing/finished-games';
import { Game } from '../../../engine/game';
import type { Recording } from '../../../engine/recording';
import { isOwnGame, ownPack } from '../../../engine/setup';
import { gameKey } from '../../../formats/content-key';
import { packOfOne } from '../../../formats/pack-of-one';
import { Playback } from '../../../formats/replay/playback';
import { atOnce } from '../../../formats/work';
import { dailyLevel } from '../../../generator/daily';
import { classic } from '../../../rules/classic';
import { RULE_SETS } from '../../../rules/rule-sets';
import { site } from '../../../site';
import { isOutOfDate, setupFor, todaysGame } from '../../picking/choice';
import type { SavedGame } from '../../storage/saved-games';
import type { PlayMode } from './mode';
import { checkOf, modeOf, openingOf, progressOf, readSavedGame } from './saved-game';

const NOON = Date.parse('2026-12-30T12:00:00Z');

afterEach(() => jest.restoreAllMocks());

function savedOf(recording: Recording, mode: Partial<PlayMode> = {}, savedAt = NOON): SavedGame {
  const { setup } = recording;
  return {
    id: 'one',
    savedAt,
    opening: openingOf(new Game(setup), { choice: setup, exitLabel: '', ...mode })!,
    ...progressOf(new Playback(recording).run(), recording),
    earned: { at: savedAt, rankedScore: 0, medals: [], scoreAtStart: [[1, 0]] },
  };
}

const justBegun = (changes: Partial<Recording['setup']> = {}): Recording => ({
  setup: setupFor({ rules: classic, pack: ownPack(classic), startLevel: 1, seed: 1, ...changes }),
  ...{ inputs: [], lastTick: 10, assisted: false },
});

test('the games of version 1 play up to where they were left', async () => {
  const file = readFileSync(join(__dirname, '../../storage/fixtures/unfinished-v1.json'), 'utf8');
  const games = Object.entries<{ data: SavedGame }>(JSON.parse(file))
    .filter(([key]) => key.startsWith('gridchomp.unfinished.'))
    .map(([, { data }]) => data);
  expect(games).toHaveLength(4);
  for (const saved of games) {
    const { recording, rival } = await readSavedGame(saved, atOnce);
    const game = new Playback(recording).run();
    expect([checkOf(game), game.state.score]).toEqual([saved.check, saved.score]);
    expect(rival?.score).toBe(saved.opening.rival?.score);
  }
});

test('every game of the site comes back under its own records, as the site has it', async () => {
  const games = [
    ...RULE_SETS.map((rules) => ({ rules, pack: ownPack(rules) })),
    ...Object.values(site.packs).flatMap((pack) =>
      RULE_SETS.filter(({ id }) => ['classic', 'marathon'].includes(id)).map((rules) => ({
        rules,
        pack,
      })),
    ),
  ];
  for (const game of games) {
    const { recording, remark } = await readSavedGame(savedOf(justBegun(game)), atOnce);
    const { setup } = recording;
    expect([gameKey(setup), isOwnGame(setup), remark]).toEqual([
      gameKey(game),
      isOwnGame(game),
      '',
    ]);
  }
});

test('the presses come back as they were, and damaged ones are refused', async () => {
  const recording = finishedGame(400);
  const saved = savedOf(recording);
  expect((await readSavedGame(saved, atOnce)).recording.inputs).toEqual(recording.inputs);
  await expect(readSavedGame({ ...saved, presses: '<&>' }, atOnce)).rejects.toThrow('damaged');
});

test('a game whose campaign has changed since carries on with its own mazes, and says so', async () => {
  const pack = packOfOne({ map: ['######', '#P..G#', '######'] });
  const saved = savedOf(justBegun({ pack }));
  expect((await readSavedGame(saved, atOnce)).remark).toBe('');
  const wasOfSite = { ...saved, opening: { ...saved.opening, isOfSite: true } };
  const { recording, remark } = await readSavedGame(wasOfSite, atOnce);
  expect(gameKey(recording.setup)).toBe(saved.opening.key);
  expect(remark).toContain('have changed');
});

test.each([
  ['2026-12-30T01:00Z', '2026-12-30T23:00Z', false],
  ['2026-12-30T23:58Z', '2026-12-31T00:20Z', false],
  ['2026-12-30T23:58Z', '2026-12-31T01:00Z', true],
  ['2026-12-30T12:00Z', '2026-12-31T00:01Z', true],
])('a daily that is left at %s and continued at %s is late: %s', async (left, now, isLate) => {
  const day = '2026-12-30';
  const recording = justBegun({ pack: packOfOne(dailyLevel(day)) });
  const saved = savedOf(recording, { choice: { ...recording.setup, day } }, Date.parse(left));
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse(now));
  const { earned, remark } = await readSavedGame(saved, atOnce);
  expect([!!earned.lateAt, remark.includes('streak')]).toEqual([isLate, isLate]);
  expect(earned.at).toBe(saved.earned.at);
});

test("today's daily gives way to the next day's when it is played again, also once it was continued", async () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(NOON);
  const choice = todaysGame();
  const saved = savedOf(justBegun({ pack: choice.pack }), { choice });
  const continued = modeOf(await readSavedGame(saved, atOnce)).choice;
  expect(isOutOfDate(continued)).toBe(false);
  clock.mockReturnValue(Date.parse('2026-12-31T00:01Z'));
  expect(isOutOfDate(continued)).toBe(true);
});
