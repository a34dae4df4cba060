// Each `copyWith` is a build of the game with other mazes in src/levels/lists.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from 'lodash-es';
import { ruleSetMazes } from '../../dev/testing/samples/lists';
import type { Level } from '../../engine/level';
import { ownPack, repeated } from '../../engine/setup';

const hall = (dots: number) => ({
  name: `Hall ${dots}`,
  map: ['#'.repeat(dots + 3), `#${'.'.repeat(dots)}P#`, '#'.repeat(dots + 3)],
  ghosts: [],
});

async function copyWith(lists: object) {
  jest.resetModules();
  jest.doMock('../../levels/lists', () => ({ ruleSetMazes: lists }));
  const { findRuleSet } = await import('../../rules/rule-sets');
  const { whyUnranked } = await import('../../rules/ranking');
  const { Playback } = await import('./playback');
  const { readReplay } = await import('./read-replay');
  const { differences } = await import('./replay');
  const { replayHash } = await import('./replay-link');
  const { fingerprintOf } = await import('./fingerprint');
  const { makeReplay } = await import('./make-replay');
  const { toStored } = await import('./stored-replay');
  return {
    read: (text: string) => readReplay(Buffer.from(text)),
    /** A lone level's replay as earlier releases wrote it, with this copy's own fingerprint. */
    recordAsBefore(level: Level) {
      const setup = {
        rules: findRuleSet('classic'),
        pack: repeated(level),
        startLevel: 1,
        seed: 1,
      };
      const stored = toStored(makeReplay({ setup, inputs: [], lastTick: 2000, assisted: false }));
      return { ...stored, version: 1, fingerprint: fingerprintOf(setup), level, pack: undefined };
    },
    rules: (id: string) => findRuleSet(id),
    /** A game in which nobody steers. */
    record(id: string, own = {}) {
      const rules = findRuleSet(id);
      const setup = { rules, pack: ownPack(rules), startLevel: 1, seed: 1, ...own };
      return replayHash({ setup, inputs: [], lastTick: 2000, assisted: false });
    },
    async watch(link: string) {
      const replay = await readReplay(Buffer.from(link));
      const game = new Playback(replay).run();
      expect(differences(replay, game)).toEqual([]);
      const { phase, level } = game.state;
      return { phase, level, unranked: whyUnranked(replay)?.code };
    },
  };
}

test('released games play in a fork, and are not ranked against its own mazes', async () => {
  const fork = await copyWith({ classic: [hall(2)] });
  const folder = join(__dirname, 'fixtures/released');
  for (const name of readdirSync(folder)) {
    const { unranked } = await fork.watch(readFileSync(join(folder, name), 'utf8'));
    expect(unranked).toBe('old-revision');
  }
});

test.each([
  ['classic', { phase: 'won', level: 3 }],
  ['rush', { phase: 'won', level: 3 }],
  ['orchard', { phase: 'won', level: 4 }],
  ['marathon', {}],
])("a fork's %s game is ranked there, and plays after an edit and elsewhere", async (id, end) => {
  const fork = await copyWith({ classic: [hall(2), hall(3), hall(4)] });
  const link = await fork.record(id);
  expect(await fork.watch(link)).toMatchObject({ ...end, unranked: undefined });
  for (const lists of [{ classic: [hall(2), hall(3), hall(5)] }, ruleSetMazes]) {
    const other = await copyWith(lists);
    expect(await other.watch(link)).toMatchObject({ ...end, unranked: 'custom-level' });
  }
});

test('new names and colours leave a game ranked', async () => {
  const link = await (await copyWith({ classic: [hall(2)] })).record('classic');
  const renamed = await copyWith({
    classic: [{ ...hall(2), name: 'New', colors: { dot: 'red' } }],
  });
  expect((await renamed.watch(link)).unranked).toBeUndefined();
});

test("the fork's own mazes with more lives are not ranked", async () => {
  const fork = await copyWith({ classic: [hall(2)] });
  const link = await fork.record('classic', { pack: { levels: [hall(2)], lives: 9 } });
  expect((await fork.watch(link)).unranked).toBe('custom-level');
});

test.each([
  [{ pack: repeated(hall(2)) }, 3],
  [{ pack: { levels: [hall(2), hall(3)] } }, 2],
])('a game that brings its mazes outlasts a change in the number of ours', async (own, level) => {
  const link = await (await copyWith({ classic: times(3, () => hall(4)) })).record('classic', own);
  for (const lists of [{ classic: [hall(4)] }, ruleSetMazes]) {
    expect(await (await copyWith(lists)).watch(link)).toMatchObject({ phase: 'won', level });
  }
});

test("only version 1 leaves the number of a fork's mazes to be searched for", async () => {
  const stored = (await copyWith({ classic: times(3, () => hall(4)) })).recordAsBefore(hall(2));
  const other = await copyWith(ruleSetMazes);
  expect(await other.watch(JSON.stringify(stored))).toMatchObject({ phase: 'won', level: 3 });
  await expect(other.read(JSON.stringify({ ...stored, version: 2 }))).rejects.toMatchObject({
    fault: 'other-rules',
  });
});

test('in the fork that recorded it, a lone level comes back as one, as a daily game must', async () => {
  const fork = await copyWith({ classic: times(3, () => hall(4)) });
  const { setup } = await fork.read(await fork.record('classic', { pack: repeated(hall(2)) }));
  expect(setup.rules).toBe(fork.rules('classic'));
  expect(setup.pack).toEqual(repeated({ version: 1, ...hall(2) }));
});

test('rule sets count their mazes', async () => {
  const { rules } = await copyWith({
    classic: [hall(2)],
    rush: times(20, () => hall(3)),
    hunt: [],
  });
  expect(rules('classic')).toMatchObject({ lastLevel: 1, summary: expect.stringMatching(/^One/) });
  expect(rules('rush')).toMatchObject({ lastLevel: 20, summary: expect.stringMatching(/^20 m/) });
  expect(rules('hunt').levels).toEqual([hall(2)]);
});

test("a pack's legend and cast hold for a rule set's mazes, and travel with its replays", async () => {
  const levels = [{ goal: 'exit', map: ['#######', '#E.P T#', '#######'] }];
  const pack = { legend: { E: { exit: true }, T: { ghost: 'tom' } }, cast: { tom: { asleep: 1 } } };
  const fork = await copyWith({ classic: { ...pack, levels } });
  const link = await fork.record('classic');
  const recast = { ...pack, cast: { tom: { asleep: 2 } }, levels };
  const other = await fork.record('classic', { pack: recast });
  expect(await fork.watch(link)).toEqual({ phase: 'won', level: 1, unranked: undefined });
  expect((await fork.watch(other)).unranked).toBeDefined();
  expect(await (await copyWith(ruleSetMazes)).watch(link)).toMatchObject({ phase: 'won' });
});

test("a fork's new look leaves its games ranked, and someone else's look stays with their replay", async () => {
  const dressed = (dot: string) => ({ art: { dot }, walls: 'brick', levels: [hall(2)] });
  const link = await (await copyWith({ classic: dressed('🧀') })).record('classic');
  const fork = await copyWith({ classic: dressed('🍓') });
  expect((await fork.watch(link)).unranked).toBeUndefined();
  const remix = await fork.read(await fork.record('classic', { pack: dressed('🥕') }));
  expect(remix.setup.pack).toMatchObject(dressed('🥕'));
  const elsewhere = await (await copyWith(ruleSetMazes)).read(link);
  expect(elsewhere.setup.pack.levels).toMatchObject([{ art: { dot: '🧀' }, walls: 'brick' }]);
});
