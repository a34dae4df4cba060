import fc from 'fast-check';
import { PACMAN_SEAT } from '../engine/events';
import { ownPack } from '../engine/setup';
import { Playback } from '../formats/replay/playback';
import { DIRECTIONS, LEFT } from '../maze/direction';
import { RULE_SETS } from '../rules/rule-sets';
import { LiveGame } from './live-game';
import type { MountedGame } from './mount';

const unseen = { follow() {}, setPhase() {}, hideMessage() {}, view: { draw() {} } };

/** Holds each key for so many ticks, with a repeat on every other one. */
function hold(rules, keys) {
  const live = new LiveGame(unseen as unknown as MountedGame, {
    rules,
    pack: ownPack(rules),
    startLevel: 1,
    seed: 1,
  });
  for (const [direction, ticks] of keys) {
    for (let tick = 0; tick < ticks; tick += 2) {
      live.press({ seat: PACMAN_SEAT, direction });
      live.advance(2);
    }
  }
  return live;
}

test('a key that is held the way that he is going adds nothing to the recording', () => {
  const { game, recording } = hold(RULE_SETS[0], [[LEFT, 300]]);
  expect(game.state.score).toBeGreaterThan(0);
  expect(recording.inputs).toEqual([]);
});

test('whatever keys are held, the recording plays the same game', () => {
  const key = fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 90 }));
  const keys = fc.array(key, { minLength: 15, maxLength: 30 });
  const same = fc.property(fc.constantFrom(...RULE_SETS), keys, (rules, held) => {
    const { game, recording } = hold(rules, held);
    expect(new Playback(recording).run().state).toEqual(game.state);
  });
  fc.assert(same, { numRuns: 40 });
});
