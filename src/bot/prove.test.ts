import { times } from 'lodash-es';
import { Game } from '../engine/game';
import { classic } from '../rules/classic';
import { RULE_SETS } from '../rules/rule-sets';
import { drawn, statue } from '../dev/testing/drawn-game';
import { ownPack, repeated } from '../engine/setup';
import { review } from './best-run';
import { difficultyOf, rate } from './difficulty';
import { describeLeft, describeLostLife } from './findings';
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

describe('where each dot lies behind an arrow', () => {
  const legend = { X: { name: 'Pit', deadly: 'pacman' } };
  test.each([
    ['clock', { map: ['#########', '#.<.P.>.#', '#########'], ghosts: [], timeLimit: 20 }],
    ['trap', { map: ['###########', '#X.<.P.>.X#', '###########'], ghosts: [], legend }],
    [
      'ghost',
      {
        map: ['###########', '#..<.P.>..#', '#####.#####', '#####G#####', '###########'],
        ghosts: [{ id: 'red', speed: 0.1 }],
      },
    ],
  ])('it spends a life on the %s to get back to the start', (cause, level) => {
    const { recording, livesLost, bestRun } = finish(findWay(setupOf(level))).result;
    expect([replayed(recording).phase, livesLost]).toEqual(['cleared', 1]);
    expect(finish(review(bestRun)).result).toMatchObject({ left: [], lostLives: [{ cause }] });
  });

  test('with nothing to lose a life to, its best run shows the dot that it left, and ends soon', () => {
    const level = { map: ['##########', '#..< P >.#', '##########'], ghosts: [] };
    const { recording, bestRun } = finish(findWay(setupOf(level), 20_000)).result;
    const best = finish(review(bestRun)).result;
    expect([recording, best.left, best.lostLives]).toEqual([
      null,
      [{ x: 8, y: 1, what: 'dot' }],
      [],
    ]);
    expect(describeLeft(best)).toBe('Its best run left 1 dot.');
    expect(best.recording.lastTick).toBeLessThan(300);
  });
});

test('a failed proof names the goals that were left, and who caught the eater', () => {
  const level = {
    map: ['##########', '#P$ G $oE#', '##########'],
    goal: ['dots', 'ghosts', 'exit'],
    legend: { $: { take: 'needed' }, E: { exit: true } },
    ghosts: [{ ...statue('red'), name: 'Old Tom' }],
  };
  const { bestRun } = finish(findWay(setupOf(level), 2000)).result;
  const best = finish(review(bestRun)).result;
  expect(best.left.map(({ what, x }) => `${what} ${x}`)).toEqual([
    'thing 6',
    'dot 7',
    'ghost 4',
    'exit 8',
  ]);
  expect(describeLeft(best)).toBe('Its best run left 1 dot, 1 needed thing and 1 ghost.');
  expect(describeLostLife({ cause: 'ghost', by: 'Old Tom', x: 3, y: 1, tick: 70 })).toBe(
    'Caught by Old Tom at row 2, column 4, after 2 s.',
  );
});

test('the number orders brutal mazes, also those that the slow bot never clears', () => {
  const ratingOf = (level) => finish(rate(setupOf(level), 18_000)).result;
  const traps = (off) => ({
    map: ['###############', '#P x x x x x E#', '###############'],
    goal: 'exit',
    ghosts: [],
    legend: { E: { exit: true }, x: { deadly: 'all', pulse: [1, off] } },
  });
  const [tight, tighter] = [0.3, 0.2].map((off) => ratingOf(traps(off)));
  expect([tight.word, tighter.word]).toEqual(['brutal', 'brutal']);
  expect(tight.livesPerClear).toBeLessThan(tighter.livesPerClear);
  // Eating all but the last dot must not count as nearly a clear.
  const guarded = {
    map: ['############', '#.G.......P#', '############'],
    ghosts: [statue('red')],
  };
  expect(ratingOf(guarded).livesPerClear).toBeGreaterThanOrEqual(40);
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
