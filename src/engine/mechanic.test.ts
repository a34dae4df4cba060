import { ALONE, play, playOwn, statue } from '../dev/testing/drawn-game';
import { classic } from '../rules/classic';
import { QUIRKS } from '../rules/mechanics/table';
import { RULE_SETS } from '../rules/rule-sets';
import { hasEffect, startEffect } from './effects';
import { Game } from './game';
import type { Mechanic } from './mechanic';

const HALL = `
  ##########
  #G  . P .#
  ##########`;
const STILL = { ghosts: [statue('red')] };
const rulesWith = (...mechanics: Partial<Mechanic>[]) => ({
  mechanics: mechanics.map((hooks) => ({ isNeeded: () => true, ...hooks })),
});

describe('a stage', () => {
  test('runs no mechanic on a plain maze, unless its rule set asks for some', () => {
    const counts = RULE_SETS.map((rules) => [
      rules.id,
      play(HALL, { rules }).stage.mechanics.length,
    ]);
    expect(counts.filter(([, count]) => count)).toEqual([
      ['blitz', 1],
      ['arcade', Object.keys(QUIRKS).length],
    ]);
    expect(playOwn(classic).stage.mechanics).toEqual([]);
  });

  test('runs only the mechanics that it needs, and each gets the answer of the one before', () => {
    const rules = rulesWith(
      { points: (_, usual) => usual + 1 },
      { points: () => 0, isNeeded: () => false },
      { points: (_, usual) => usual * 2 },
    );
    expect(play(HALL, { ...ALONE, rules }).untilNext('dot').state.score).toBe(22);
  });
});

test('the moments of a tick come in their documented order', () => {
  const moments = ['onEnter', 'onTick', 'onTake', 'beforeGhostsMove'];
  const seen: string[] = [];
  const hooks = Object.fromEntries(moments.map((name) => [name, () => seen.push(name)]));
  play(HALL, { ...ALONE, rules: rulesWith(hooks) }).untilNext('dot');
  expect(seen.slice(-4)).toEqual(moments);
});

test.each([
  ['caught', '#.G P#'],
  ['ghost-eaten', '#.GoP#'],
] as const)('a mechanic can prevent the event %s', (type, row) => {
  const count = (isPrevented: boolean) => {
    const rules = rulesWith(
      { preventsMeeting: () => false },
      { preventsMeeting: () => isPrevented },
    );
    return play(`######\n${row}\n######`, { ...STILL, rules })
      .run(60)
      .all(type).length;
  };
  expect([count(false), count(true)]).toEqual([1, 0]);
});

describe('timed effects', () => {
  test('run side by side, each for exactly its time', () => {
    const game = play(HALL, STILL).untouchable();
    startEffect(game, 'short', 1);
    startEffect(game, 'long', 2);
    expect(game.run(59).state.effects).toEqual({ short: 1, long: 61 });
    expect([hasEffect(game, 'short'), hasEffect(game.run(1), 'short')]).toEqual([true, false]);
    expect(game.state.effects).toEqual({ long: 60 });
    expect(game.run(60).state.effects).toEqual({});
  });

  test('start again from the full time, and do not add up', () => {
    const game = play(HALL, STILL).untouchable();
    startEffect(game, 'glow', 1);
    startEffect(game.run(20), 'glow', 1);
    expect(game.state.effects).toEqual({ glow: 60 });
  });

  test('wait while play is held for an eaten ghost', () => {
    const game = play('######\n#.GoP#\n######', STILL).untilNext('ghost-eaten');
    startEffect(game, 'glow', 1);
    expect(game.until(() => game.isMoving)).toBeGreaterThan(0);
    expect(game.state.effects).toEqual({ glow: 60 });
  });

  test.each([
    ['dying', '#.G P#'],
    ['cleared', '#G. P#'],
  ])('all end as the phase %s begins', (phase, row) => {
    const game = play(`######\n${row}\n######`, STILL);
    startEffect(game, 'one', 60);
    startEffect(game, 'other', 60);
    expect(game.untilNext('phase').state.phase).toBe(phase);
    expect(game.state.effects).toEqual({});
  });

  test('are part of a snapshot', () => {
    const game = play(HALL, ALONE);
    startEffect(game, 'glow', 1);
    const snapshot = game.run(10).snapshot();
    game.run(60);
    const restored = new Game(game.setup);
    restored.restore(JSON.parse(JSON.stringify(snapshot)));
    expect(restored.state.effects).toEqual({ glow: 50 });
  });
});
