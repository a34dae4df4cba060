import fc from 'fast-check';
import { meanBy, times, uniq } from 'lodash-es';
import { botInputs } from '../bot/bot';
import { findWay } from '../bot/prove';
import { HUMAN_REACTION_TICKS, Trial } from '../bot/trial';
import { removeCell } from '../engine/cell-set';
import { edibleAt } from '../engine/dots';
import { Game } from '../engine/game';
import { clockOf } from '../engine/level-time';
import { medalsOffered, medalsWon } from '../engine/medals';
import { toTicks } from '../engine/units';
import { Playback } from '../formats/replay/playback';
import { anySetup } from '../dev/testing/arbitraries';
import { ALONE, drawn, type DrawnGame, play, playOwn, statue } from '../dev/testing/drawn-game';
import { ownPack, repeated } from '../engine/setup';
import { blitz } from './blitz';
import { dotPoints, halvesOf, trailThrough } from './mechanics/score-attack';

const ticksLeft = (game: Game) => clockOf(game)?.ticksLeft;

const THREE_MINUTES = toTicks(180);
const WINGS = `
  ############
  #. P  #G  .#
  # ### #### #
  #          #
  ############`;
const wings = (options = {}) => play(WINGS, { rules: blitz, ghosts: [statue('red')], ...options });

const foodIn = (game: Game, half: number) =>
  halvesOf(game.stage.maze)[half].filter((cell) => edibleAt(game, cell));

/** Takes a half's dots away, and puts Pacman on the fruit that this brings. */
function refill(game: DrawnGame, half: number): number[] {
  for (const cell of foodIn(game, half)) {
    removeCell(game.state.uneaten, cell);
    game.state.remaining--;
  }
  Object.assign(game.state.pacman, { cell: game.run(1).state.fruit!.cell, offset: 0 });
  return foodIn(game.run(1), half);
}

describe('the clock', () => {
  test('wins the game after three minutes of play, and stands still during a death', () => {
    const game = wings().run(100).loseLife();
    expect(ticksLeft(game)).toBe(THREE_MINUTES - 101);
    game.untouchable().run(THREE_MINUTES - 102);
    expect(game.isOver).toBe(false);
    expect(game.run(1).state).toMatchObject({ phase: 'won', lives: 2 });
    expect(ticksLeft(game)).toBe(0);
  });

  test('beats a catch on its last tick', () => {
    const game = wings().run(THREE_MINUTES - 1);
    game.red.meets = () => true;
    expect(game.run(1).state).toMatchObject({ phase: 'won', lives: 3 });
  });

  test('does not save a player whose lives are gone', () => {
    expect(wings().loseLife().loseLife().loseLife().state.phase).toBe('lost');
  });

  test("takes the place of a level's own limit", () => {
    expect(wings({ timeLimit: 5 }).run(toTicks(20)).state.lives).toBe(3);
  });

  test('starts again for each maze of a pack, as does the speed', () => {
    const game = wings({ rules: { ...blitz, lastLevel: 2 } });
    refill(game, 0);
    game.untouchable().run(THREE_MINUTES);
    game.until(() => game.isMoving);
    expect([game.state.level, ticksLeft(game), game.pace]).toEqual([2, THREE_MINUTES, 100]);
  });
});

describe('an empty half', () => {
  test('puts a fruit in the other, which waits, also through a death', () => {
    const game = wings();
    expect(game.run(1).state.fruit).toBeNull();
    const { cell } = game.untilNext('dot').state.fruit!;
    expect(game.stage.maze.pointOf(cell).x).toBeGreaterThanOrEqual(6);
    expect(game.run(toTicks(60)).loseLife().run(1).state.fruit?.cell).toBe(cell);
  });

  test.each([0, 1])('is refilled with another trail each time, with an energizer', (half) => {
    const game = playOwn(blitz).untouchable();
    const trails = times(8, () => {
      const trail = refill(game, half);
      expect(trail.map((cell) => edibleAt(game, cell))).toContain('energizer');
      expect(game.state.remaining).toBe(trail.length + foodIn(game, 1 - half).length);
      return trail.join();
    });
    expect(uniq(trails)).toHaveLength(8);
    expect(game.pointsFor('fruit')).toEqual(times(8, (n) => 300 * (n + 1)));
  });

  test('never clears the maze, even with the other empty too', () => {
    const game = wings();
    game.state.uneaten.fill(0);
    game.state.remaining = 0;
    expect(game.run(60).state).toMatchObject({ phase: 'playing', fruit: expect.anything() });
  });
});

test.each(blitz.scoreAttack!.trails)('the trail %s never forks on our maze', (places) => {
  const game = playOwn(blitz);
  const { paths } = game.pacman;
  for (const half of [0, 1]) {
    const trail = trailThrough(game, half, places);
    const neighbours = trail.map(
      (cell) => paths.exits(cell).filter((way) => trail.includes(paths.leadsTo(cell, way))).length,
    );
    expect(neighbours.filter((count) => count < 1 || count > 2)).toEqual([]);
  }
});

test('a dot rises by steps to 50, and a death takes back some', () => {
  const game = wings().untouchable();
  const worth = times(6, () => dotPoints(game.run(toTicks(25))));
  expect(worth).toEqual([20, 30, 40, 50, 50, 50]);
  expect(dotPoints(game.loseLife())).toBe(30);
  game.tap('right', 'down').run(60).tap('right').run(60).tap('up').untilNext('dot');
  expect(game.pointsFor('dot')).toEqual([10, 30]);
});

test('each fruit speeds everyone up, to 1.6 times, and a death takes back some', () => {
  const game = playOwn({ ...blitz, energizerSeconds: 0 }).untouchable();
  const speeds = () => [game.pacman.speed, game.red.speed];
  const [pacman, ghost] = speeds();
  const paces = times(14, (n) => (refill(game, n % 2), game.pace));
  expect(paces).toEqual([105, 110, 115, 120, 125, 130, 135, 140, 145, 150, 155, 160, 160, 160]);
  expect(speeds()).toEqual([pacman * 1.6, Math.ceil(ghost * 1.6)]);
  expect(game.loseLife().pace).toBe(145);
});

describe('a chain of ghosts', () => {
  const chain = (row: string, energizerSeconds: number) => {
    const ghosts = times(row.split('G').length - 1, (n) => statue(`g${n}`));
    const wall = '#'.repeat(row.length);
    const game = play(`${wall}\n${row}\n${wall}`, { rules: blitz, ghosts, energizerSeconds });
    for (const ghost of game.ghosts) ghost.move = () => {};
    game.until(() => game.all('ghost-eaten').length === ghosts.length);
    return game.pointsFor('ghost-eaten');
  };

  test('goes on over an energizer that is eaten in time, up to 3,200', () => {
    expect(chain('#.GGGoGGGoP#', 1)).toEqual([200, 400, 800, 1600, 3200, 3200]);
  });

  test('starts again after one that comes too late', () => {
    expect(chain('#.Go      GGoP#', 0.6)).toEqual([200, 400, 200]);
  });
});

describe('any maze plays', () => {
  test.each([
    ['no dots in a half', '########\n#.P    #\n########'],
    ['no floor in a half', '##########\n#.P.######\n##########'],
    ['one column', '###\n#.#\n#P#\n# #\n###'],
    ['a half behind a gate', '##########\n#a.P A ..#\n##########'],
    ['nothing but mud in a half', '########\n#.P.~~~#\n########'],
    ['arrows and a teleporter', '##########\n#1.<P<..1#\n##########'],
  ])('%s', (_, maze) => {
    const game = play(maze, { ...ALONE, rules: blitz });
    let fruits = 0;
    while (!game.isOver) {
      fruits += game.tick(botInputs(game)).filter(({ type }) => type === 'fruit').length;
    }
    expect(game.state.phase).toBe('won');
    expect(fruits).toBeGreaterThan(10);
    // A fruit that came back under Pacman would score on every tick.
    expect(fruits).toBeLessThan(THREE_MINUTES / 4);
  });

  test('and its count of dots stays true', () => {
    const property = fc.property(anySetup(blitz), (setup) => {
      const game = new Game(setup);
      for (let tick = 0; tick < 1500; tick++) game.tick(botInputs(game));
      const food = game.stage.maze.floor.filter((cell) => edibleAt(game, cell));
      expect(game.state.remaining).toBe(food.length);
    });
    fc.assert(property, { numRuns: 40 });
  });
});

test('surviving wins a medal, and so does losing no life, but there is no par', () => {
  const medalsOf = (game: DrawnGame) => medalsWon(game.untouchable().run(THREE_MINUTES));
  expect(medalsOf(wings({ parSeconds: 600 }))).toEqual(['cleared', 'flawless']);
  expect(medalsOf(wings().loseLife())).toEqual(['cleared']);
  expect(medalsOffered(blitz)).toEqual(['cleared', 'flawless']);
});

test('a proof survives the clock', () => {
  const level = { map: drawn(WINGS), ghosts: [{ id: 'red', speed: 0.1 }] };
  const search = findWay({ rules: blitz, pack: repeated(level), startLevel: 1, seed: 1 });
  let step = search.next();
  while (!step.done) step = search.next();
  expect(new Playback(step.value.recording!).run().state).toMatchObject({
    phase: 'won',
    levelTicks: THREE_MINUTES,
  });
});

test("the slow bot's run builds: its later minutes score far more than the first", () => {
  const runs = times(12, (seed) => {
    const trial = new Trial(
      { rules: blitz, pack: ownPack(blitz), startLevel: 1, seed },
      HUMAN_REACTION_TICKS,
    );
    const { state } = trial.game;
    return [60, 120, 180].map((seconds) => {
      const before = state.score;
      while (!trial.isDone && state.levelTicks < toTicks(seconds)) trial.tick();
      return state.score - before;
    });
  });
  const [first, second, third] = times(3, (minute) => meanBy(runs, minute));
  expect(second).toBeGreaterThan(first * 2);
  expect(third).toBeGreaterThan(first * 3);
});
