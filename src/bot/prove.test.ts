import { times } from 'lodash-es';
import { Game } from '../engine/game';
import { classic } from '../rules/classic';
import { RULE_SETS } from '../rules/rule-sets';
import { drawn, statue } from '../dev/testing/drawn-game';
import { ownPack, repeated } from '../engine/setup';
import { difficultyOf, rate } from './difficulty';
import { findWay, prove, proveNow } from './prove';

function finish(work) {
  const reports = [];
  for (;;) {
    const { done, value } = work.next();
    if (done) return { result: value, reports };
    reports.push(value);
  }
}

/** Plays a recording's inputs in a new game. */
function replayed({ setup, inputs, lastTick }) {
  const game = new Game(setup);
  const byTick = new Map(inputs.map((input) => [input.tick, [input]]));
  let caught = 0;
  while (game.state.tick < lastTick && !game.isOver) {
    const events = game.tick(byTick.get(game.state.tick + 1));
    caught += events.filter(({ type }) => type === 'caught').length;
  }
  return { phase: game.state.phase, level: game.state.level, caught };
}

const setupOf = (level, rules = classic) => ({
  rules,
  pack: repeated(level),
  startLevel: 1,
  seed: 1,
});

const shipped = RULE_SETS.flatMap((rules) =>
  times(rules.lastLevel ?? rules.levels.length, (index) => [rules.id, index + 1, rules]),
);

test.each(shipped)('%s level %i is cleared without losing a life', (_, level, rules) => {
  const { result } = finish(findWay({ rules, pack: ownPack(rules), startLevel: level, seed: 1 }));
  const phase = rules.scoreAttack ? 'won' : 'cleared';
  expect(replayed(result.recording)).toEqual({ phase, level, caught: 0 });
});

test.each([
  ['the smallest maze', ['###', 'P.#', '###'], []],
  ['a room with no walls', ['P.....', ...times(6, () => '......'), '...G..'], [{ id: 'red' }]],
])('it clears %s', (_, map, ghosts) => {
  const { result } = finish(findWay(setupOf({ map, ghosts })));
  expect(replayed(result.recording)).toMatchObject({ phase: 'cleared', caught: 0 });
});

test('it spends a life where there is no other way', () => {
  // The ghosts close in from both sides, and each life has time for one dot.
  const map = drawn(`
    #########
    #G. P .G#
    #########`);
  const { result } = finish(findWay(setupOf({ map, ghosts: [{ id: 'red' }, { id: 'pink' }] })));
  expect(result.livesLost).toBeGreaterThan(0);
  expect(replayed(result.recording)).toMatchObject({ phase: 'cleared', caught: result.livesLost });
});

test('it gives up on a dot behind a ghost, and reports its progress on the way', () => {
  const level = { map: ['#######', '#.G  P#', '#######'], ghosts: [statue('red')] };
  const { result, reports } = finish(prove(setupOf(level)));
  expect(result).toMatchObject({ recording: null, gaveUp: false, difficulty: { word: 'brutal' } });
  const shares = reports.map(({ done }) => done);
  expect(shares).toEqual([...shares].sort((a, b) => a - b));
  expect(shares[0]).toBeLessThan(0.01);
  expect(shares.at(-1)).toBeCloseTo(1);
}, 60_000);

test('it stops at the bound on its work, and says so', () => {
  const level = { map: ['#######', '#.G  P#', '#######'], ghosts: [statue('red')] };
  // One ghost and five floor cells, so this is 1,000 ticks.
  const { result, reports } = finish(prove(setupOf(level), 5000));
  expect(result).toMatchObject({ recording: null, gaveUp: true });
  expect(reports).toHaveLength(10);
});

test('a level with no ghosts is easy, and its proof is the same every time', () => {
  const setup = setupOf({ map: ['#######', '#..P..#', '#######'], ghosts: [] });
  const proof = proveNow(setup);
  expect(proof.difficulty).toEqual({ livesPerClear: 0, word: 'easy' });
  expect(proveNow(setup)).toEqual(proof);
}, 60_000);

describe('in a pack', () => {
  // Each life has time for one dot, as above.
  const trap = {
    map: ['#########', '#G. P .G#', '#########'],
    ghosts: [{ id: 'red' }, { id: 'pink' }],
  };
  const levels = [{ map: ['#####', '#.P.#', '#####'], ghosts: [] }, trap];
  const secondLevel = (lives: number) => ({
    rules: classic,
    pack: { levels, lives },
    startLevel: 2,
    seed: 1,
  });

  test('the start level is proved, within the pack’s lives', () => {
    const { result } = finish(findWay(secondLevel(2)));
    expect(replayed(result.recording)).toEqual({ phase: 'cleared', level: 2, caught: 1 });
    expect(finish(findWay(secondLevel(1))).result.recording).toBeNull();
  });

  test('a level is rated as it is alone, however few lives the pack gives', () => {
    const alone = finish(rate({ ...setupOf(trap), startLevel: 2 })).result;
    expect(finish(rate(secondLevel(1))).result).toEqual(alone);
  });
});

test.each([
  [0.94, 'easy'],
  [1, 'medium'],
  [2.5, 'hard'],
  [6, 'brutal'],
])('%d lives a clear is %s', (lives, word) => {
  expect(difficultyOf(lives).word).toBe(word);
});
