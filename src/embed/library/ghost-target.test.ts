import fc from 'fast-check';
import { times } from 'lodash-es';
import { anyOwnLevel } from '../../dev/testing/own-games';
import { verified } from '../../dev/testing/verified';
import { readReplayText } from '../../formats/replay/replay-file';
import { whyUnranked } from '../../rules/ranking';
import { RULE_SETS } from '../../rules/rule-sets';
import { builtinBot, createGame, type Game, type GhostTarget } from './library';

/** The ghost comes left to a junction, and then goes up or down. The eater is far off, behind it. */
const FORK = {
  map: ['#########', '#......P#', '#.#####.#', '#...G#..#', '#.#####.#', '#.......#', '#########'],
  ghosts: [{ id: 'red', personality: 'chaser', corner: 'top-left' }],
};
const [ABOVE_FORK, BELOW_FORK] = [19, 37];

const pointOf = (game: Game, cell: number) => {
  const { width } = game.report();
  return { x: cell % width, y: Math.floor(cell / width) };
};
const atEater: GhostTarget = (game) => pointOf(game, game.report().pacman.cell);

function ghostCells(game: Game, ticks: number) {
  const cells = times(ticks, () => game.tick() && game.report().ghosts[0].cell);
  return cells.filter((cell, index) => cell !== cells[index - 1]);
}

function playedByBot(game: Game, steps: number) {
  times(steps, () => game.step(builtinBot(game)));
  return game;
}

test.each([
  ['a point above', { x: 1, y: 0 }, ABOVE_FORK],
  ['a point below', { x: 1, y: 6 }, BELOW_FORK],
  ['a point far off the board', { x: 0, y: 1e300 }, BELOW_FORK],
  ['nothing', undefined, ABOVE_FORK],
  ['null', null, ABOVE_FORK],
])('given %s, a ghost turns by it or by its personality', (_, target, cell) => {
  const game = createGame({ level: FORK, ghostTarget: () => target });
  expect(ghostCells(game, 40).slice(0, 5)).toEqual([31, 30, 29, 28, cell]);
  expect(verified(game.replay())).toEqual(game.report());
});

test('a ghost never doubles back, even with its target behind it', () => {
  const game = createGame({ level: FORK, ghostTarget: () => ({ x: 4, y: 3 }) });
  expect(ghostCells(game, 40).slice(0, 5)).toEqual([31, 30, 29, 28, ABOVE_FORK]);
});

test('the report has the target from the first tick, rounded to a cell', () => {
  const game = createGame({ level: FORK, ghostTarget: () => ({ x: 2.6, y: -0.2 }) });
  game.tick();
  expect(game.report().ghosts[0].target).toEqual({ x: 3, y: 0 });
});

test("a function that aims at the eater plays exactly as the personality 'chaser' does", () => {
  const options = (personality: string) => ({
    rules: 'hunt',
    level: {
      map: RULE_SETS[0].levels[0].map,
      behaviours: { hunting: 'priority' },
      ghosts: ['red', 'pink', 'cyan'].map((id) => ({ id, personality })),
    },
  });
  const [programmed, own] = [
    createGame({ ...options('shy'), ghostTarget: atEater }),
    createGame(options('chaser')),
  ].map((game) => JSON.parse(playedByBot(game, 400).replay()));
  expect([programmed.inputs, programmed.result]).toEqual([own.inputs, own.result]);
});

test('it is asked about each ghost while that hunts, and at no other time', () => {
  const asked = new Set<string>();
  const ghostTarget: GhostTarget = (game, index) =>
    void asked.add(`${index} ${game.report().ghosts[index].mode}`);
  playedByBot(createGame({ ghostTarget }), 400);
  expect([...asked].sort()).toEqual(
    [0, 1, 2, 3].flatMap((index) => [`${index} chase`, `${index} scatter`]),
  );
});

test("the game that it is shown has the personality's own target", () => {
  const seen: unknown[] = [];
  const ghostTarget: GhostTarget = (game) => {
    seen.push(game.report().ghosts[0].target);
    return { x: 5, y: 5 };
  };
  ghostCells(createGame({ level: FORK, ghostTarget }), 40);
  expect(seen).toEqual(times(2, () => ({ x: 0, y: 0 })));
});

test('nothing that it does to the game it is shown, or to its own answer, changes the real one', () => {
  const answer = { x: 0, y: 0 };
  const meddler: GhostTarget = (game, index) => {
    Object.assign(answer, atEater(game, index));
    game.clone().step('up');
    times(20, () => game.step(builtinBot(game)));
    game.report().ghosts.length = 0;
    return answer;
  };
  const [meddled, plain] = [meddler, atEater].map((ghostTarget) =>
    playedByBot(createGame({ ghostTarget }), 60),
  );
  expect(meddled.replay()).toBe(plain.replay());
});

test("it can't move the real game through a variable either", () => {
  const game: Game = createGame({ level: FORK, ghostTarget: () => void game.step('left') });
  expect(() => game.tick()).toThrow("A ghostTarget can't move the game that asks it.");
  expect(game.report().tick).toBe(0);
});

test('a clone keeps the function, and goes its own way', () => {
  const game = playedByBot(createGame({ ghostTarget: atEater }), 50);
  const [stray, follower] = [game.clone(), game.clone()];
  times(40, () => stray.step('down'));
  expect(playedByBot(follower, 100).replay()).toBe(playedByBot(game, 100).replay());
  expect(verified(stray.replay())).toEqual(stray.report());
});

test('a game with a function is never ranked, even if that gave no target', () => {
  const verdict = (game: Game) => whyUnranked(readReplayText(playedByBot(game, 5).replay()));
  expect(verdict(createGame())).toBeNull();
  expect(verdict(createGame({ ghostTarget: () => undefined }))).toEqual({
    code: 'steered-ghosts',
    message: "Games with programmed ghosts aren't ranked.",
  });
});

test.each([
  [7, 'It returned 7.'],
  ['left', 'It returned "left".'],
  [false, 'It returned false.'],
  [[1, 2], 'It returned a list of 2.'],
  [{ x: 1 }, 'Its y was undefined.'],
  [{ x: '1', y: 1 }, 'Its x was "1".'],
  [{ x: NaN, y: 1 }, 'Its x was NaN.'],
  [{ x: 1, y: Infinity }, 'Its y was Infinity.'],
  [Promise.resolve({ x: 1, y: 1 }), "it can't be async"],
])('the answer %p is refused', (answer, message) => {
  const game = createGame({ ghostTarget: () => answer });
  expect(() => game.step()).toThrow(
    expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(message) }),
  );
});

test('when it throws at a junction, the caller gets the error and the game stays whole', () => {
  let calls = 0;
  const slip = new Error('A slip.');
  const game = createGame({
    level: FORK,
    ghostTarget() {
      if (++calls === 2) throw slip;
      return { x: 1, y: 6 };
    },
  });
  expect(() => ghostCells(game, 40)).toThrow(slip);
  expect(ghostCells(game, 10)).toContain(BELOW_FORK);
  expect(verified(game.replay())).toEqual(game.report());
});

test('whatever it answers, under any rules, the replay plays without it', () => {
  const coordinate = fc.integer({ min: -5, max: 20 });
  const answers = fc.array(fc.option(fc.record({ x: coordinate, y: coordinate })), {
    minLength: 5,
  });
  const rules = fc.constantFrom(...RULE_SETS.map(({ id }) => id));
  let targets = 0;
  const property = fc.property(
    rules,
    anyOwnLevel,
    answers,
    fc.nat(),
    (rules, level, list, seed) => {
      let calls = 0;
      const ghostTarget = () => list[calls++ % list.length];
      const game = createGame({ rules, seed, pack: { lives: 9, levels: [level] }, ghostTarget });
      times(80, (step) =>
        game.step((['up', 'left', 'down', 'right'] as const)[(seed >> step) & 3]),
      );
      const text = game.replay();
      targets += JSON.parse(text).targets.length;
      expect(verified(text)).toEqual(game.report());
    },
  );
  fc.assert(property, { numRuns: 100 });
  expect(targets).toBeGreaterThan(100);
});

test.each(RULE_SETS.map(({ id }) => id))('a long game of %s replays without it', (rules) => {
  let calls = 0;
  const ghostTarget = () => ({ x: (calls++ * 7) % 28, y: (calls * 11) % 31 });
  const game = playedByBot(createGame({ rules, ghostTarget }), 700);
  expect(verified(game.replay())).toEqual(game.report());
});
