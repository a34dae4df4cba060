import fc from 'fast-check';
import { OPENING_TICKS } from '../../engine/fresh-state';
import { randomBelow } from '../../engine/random';
import { DIRECTIONS, LEFT, RIGHT, UP } from '../../maze/direction';
import { classic } from '../../rules/classic';
import { RULE_SETS } from '../../rules/rule-sets';
import { playableMap } from '../../dev/testing/arbitraries';
import { ownPack, repeated } from '../../engine/setup';
import { makeReplay } from './make-replay';
import { Playback } from './playback';
import { differences } from './replay';
import { readReplayText, replayText } from './replay-file';
import { readReplayLink, replayHash } from './replay-link';
import { Timeline } from './timeline';

const anyInputs = fc
  .array(
    fc.record({
      tick: fc.integer({ min: -OPENING_TICKS, max: 400 }),
      seat: fc.constantFrom(0, 0, 0, 1, 2, 16),
      direction: fc.constantFrom(...DIRECTIONS, null),
    }),
    { maxLength: 120, size: 'max' },
  )
  .map((inputs) => inputs.sort((a, b) => a.tick - b.tick));

test.each(RULE_SETS)('any $id game comes back the same from a file and a link', (rules) =>
  fc.assert(
    fc.asyncProperty(
      fc.option(playableMap, { freq: 3 }),
      fc.nat(),
      anyInputs,
      async (map, seed, inputs) => {
        const setup = {
          rules,
          pack: map ? repeated({ map }) : ownPack(rules),
          startLevel: 1,
          seed,
        };
        const recording = { setup, inputs, lastTick: 400, assisted: false };
        const { state } = new Playback(recording).run();
        const file = readReplayText(replayText(recording));
        expect(await readReplayLink(await replayHash(recording))).toEqual(file);
        const again = new Playback(file).run();
        expect(again.state).toEqual(state);
        expect(differences(file, again)).toEqual([]);
      },
    ),
    { numRuns: 6 },
  ),
);

test("a held key's repeats are dropped", () => {
  const level = { map: ['#########', '#...P...#', '#########'], ghosts: [] };
  const held = (direction, ticks) => ticks.map((tick) => ({ tick, seat: 0, direction }));
  const inputs = [...held(RIGHT, [0, 2, 4]), ...held(UP, [6, 8, 8]), ...held(LEFT, [10, 12])];
  const setup = { rules: classic, pack: repeated(level), startLevel: 1, seed: 1 };
  const replay = makeReplay({ setup, inputs, lastTick: 20, assisted: false });
  expect(replay.inputs.map(({ tick }) => tick)).toEqual([0, 6, 10]);
});

test('five minutes at four presses a second, with key repeat, fit in 2,000 characters', async () => {
  // Lives to spare, so that random presses last the whole five minutes.
  const setup = {
    rules: { ...classic, lives: 1000 },
    pack: ownPack(classic),
    startLevel: 1,
    seed: 4_000_000_000,
  };
  const dice = { random: 1 };
  const inputs = [];
  let [direction, heldFor] = [0, 0];
  for (let tick = 0; tick < 18_000; tick++, heldFor++) {
    if (randomBelow(dice, 15) === 0) {
      [direction, heldFor] = [(direction + 1 + randomBelow(dice, 3)) % 4, 0];
    }
    const repeats = heldFor >= 15 && heldFor % 2 === 0;
    if (heldFor === 0 || repeats) inputs.push({ tick, seat: 0, direction });
  }
  const recording = { setup, inputs, lastTick: 17_999, assisted: false };
  expect(inputs.length).toBeGreaterThan(4000);
  expect(makeReplay(recording).lastTick).toBe(17_999);
  const link = `https://a-long-user-name.github.io/gridchomp/${await replayHash(recording)}`;
  expect(link.length).toBeLessThanOrEqual(2000);
});

describe('a timeline', () => {
  const inputs = [RIGHT, UP, LEFT].map((direction, n) => ({ tick: n * 70, seat: 0, direction }));
  const setup = { rules: classic, pack: ownPack(classic), startLevel: 1, seed: 7 };
  const recording = { setup, inputs, lastTick: 900, assisted: false };

  test('lands where plain play does, whatever the order of jumps', () => {
    const anyTicks = fc.array(fc.integer({ min: -OPENING_TICKS - 1, max: 900 }), { minLength: 4 });
    fc.assert(
      fc.property(anyTicks, (ticks) => {
        const timeline = new Timeline(recording);
        for (const lastTick of ticks) {
          timeline.seek(lastTick);
          expect(timeline.game.state).toEqual(new Playback({ ...recording, lastTick }).run().state);
        }
      }),
      { numRuns: 8 },
    );
  });

  test('makes a long jump in turns, and a second one from a snapshot', () => {
    const timeline = new Timeline(recording);
    expect(timeline.seek(500, 100)).toBe(false);
    expect(timeline.game.state.tick).toBe(timeline.firstTick + 100);
    expect(timeline.seek(500)).toBe(true);
    expect([timeline.seek(10, 60), timeline.seek(499, 60)]).toEqual([true, true]);
  });
});
