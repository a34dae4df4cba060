import { runCycle } from '../engine/scatter-chase';
import { reportOf } from '../engine/report';
import { DIRECTION_NAMES, LEFT, RIGHT, UP } from '../maze/direction';
import {
  NO_SCATTER,
  outcomes,
  play,
  playOwn,
  RED_ONLY,
  ROOM,
  statue,
} from '../dev/testing/drawn-game';
import { eat, park, parked } from '../dev/testing/parked-game';
import { arcade } from './arcade';

const RED = { ...RED_ONLY, rules: arcade };
const CHASING = { ...arcade, ...NO_SCATTER };
const targets = (game: ReturnType<typeof play>) =>
  reportOf(game).ghosts.map(({ target }) => `${target!.x},${target!.y}`);

test('it is endless, on a 28 × 31 maze with 240 dots and 4 energizers', () => {
  const game = playOwn(arcade, 256);
  const { width, height, symbols } = game.stage.maze;
  const counts = [/\./g, /o/g].map((symbol) => symbols.match(symbol)!.length);
  expect([width, height, ...counts]).toEqual([28, 31, 240, 4]);
  expect(game.ghosts.map(({ role }) => role.id)).toEqual(['red', 'pink', 'cyan', 'orange']);
  expect(game.clearLevel().state).toMatchObject({ level: 257, phase: 'playing' });
});

test.each([
  ['bare floor', ' ', 0],
  ['a dot', '.', 1],
  ['an energizer', 'o', 3],
])('Pacman crosses a cell in 8 ticks at 80%%, and %s costs its pause', (_, symbol, pause) => {
  const maze = `########\n#.  ${symbol}P #\n########`;
  const game = play(maze, { rules: arcade, ghosts: [], energizerSeconds: 0 });
  game.until(() => game.pacman.point.x === 4);
  expect(game.until(() => game.pacman.point.x === 3)).toBe(8 + pause);
});

describe('the schedule', () => {
  test.each([
    [1, [420, 1200, 420, 1200, 300, 1200, 300]],
    [2, [420, 1200, 420, 1200, 300, 61_980, 1]],
    [4, [420, 1200, 420, 1200, 300, 61_980, 1]],
    [5, [300, 1200, 300, 1200, 300, 62_220, 1]],
  ])('of level %i ends in a chase for good, and each switch signals a reversal', (level, spans) => {
    const game = parked(level);
    const { red } = game;
    const seen = [0];
    for (let tick = 0; tick < 70_000; tick++) {
      const before = red.mode;
      runCycle(game);
      if (red.state.notes.reverse && red.mode !== before) seen.push(0);
      red.state.notes.reverse = 0;
      seen[seen.length - 1]++;
    }
    expect(seen.slice(0, -1)).toEqual(spans);
    expect(red.mode).toBe('chase');
  });

  test('waits during a fright, and starts again after a death', () => {
    const game = eat(parked().run(100), 1, 'o');
    expect(game.until(() => game.red.mode === 'chase')).toBe(360 + 320);
    park(game.loseLife());
    expect(game.until(() => game.red.mode === 'chase')).toBe(421);
  });
});

describe('a ghost reverses', () => {
  const RING = `
    ##############
    #P.oo.......G#
    #.##########.#
    #............#
    ##############`;

  function reversalsIn(game: ReturnType<typeof play>, ticks: number): number {
    return Array.from(
      { length: ticks },
      () => game.red.state.facing ^ game.run(1).red.state.facing,
    ).filter((change) => change === 2).length;
  }

  test('at its next centre, once for two signals, and not when the fright ends', () => {
    const game = eat(play(RING, RED).untouchable().run(2), 2, 'o');
    expect(game.red.state.facing).toBe(LEFT);
    game.until(() => game.red.state.facing === RIGHT);
    expect(game.red.point).toEqual({ x: 11, y: 1 });
    game.state.pacman.facing = LEFT;
    expect(reversalsIn(game, 400)).toBe(0);
    expect(game.red.mode).toBe('scatter');
  });

  test('on an energizer that no longer frightens', () => {
    const game = eat(play(RING, { ...RED, startLevel: 19 }).run(2), 1, 'o');
    expect(game.red.mode).toBe('scatter');
    expect(reversalsIn(game, 20)).toBe(1);
  });
});

describe('targets', () => {
  test('lie off the board while scattering', () => {
    expect(targets(play(ROOM, { rules: arcade }))).toEqual(['10,-4', '2,-4', '12,5', '0,5']);
  });

  test.each([
    ['left', '3,3', '9,5'],
    ['right', '11,3', '17,5'],
    ['down', '7,7', '13,9'],
    ['up', '3,-1', '9,1'],
  ] as const)('for Pacman facing %s are %s for pink and %s for cyan', (facing, pink, cyan) => {
    const game = play(ROOM, { rules: CHASING });
    Object.assign(game.state.pacman, { facing: DIRECTION_NAMES.indexOf(facing) });
    expect(targets(game).slice(0, 3)).toEqual(['7,3', pink, cyan]);
  });

  test('orange chases at exactly 8 cells, measured from the cell that he plans for', () => {
    const maze = '###########\n#P.......G#\n###########';
    const game = play(maze, { rules: CHASING, ghosts: [{ id: 'orange' }] });
    expect(targets(game)).toEqual(['1,1']);
    expect(targets(game.run(1))).toEqual(['0,3']);
    expect(game.ghosts[0].point.x).toBe(9);
  });

  test('red, once sped up, chases while the others scatter', () => {
    const game = parked();
    game.state.remaining = 21;
    expect(game.red.target).toEqual({ x: 25, y: -4 });
    game.state.remaining = 20;
    expect(game.red.target).toEqual(game.pacman.point);
  });
});

test('a level’s speed for red multiplies his speed-ups too, up to the engine’s limit', () => {
  const speeds = [0.4, 10].map((speed) => {
    const game = play(ROOM, { rules: arcade, ghosts: [{ id: 'red', speed }] });
    game.state.remaining = 1;
    return game.red.speed;
  });
  expect(speeds).toEqual([0.4 * 1275, 4800]);
});

describe('at a junction', () => {
  const CROSS = `
    #######
    #..P..#
    #.#.#.#
    #...G.#
    #.#.#.#
    #.....#
    #######`;
  const start = (options = {}) => {
    const game = play(CROSS, { ...RED, rules: CHASING, ...options });
    game.state.pacman.facing = UP;
    return game;
  };

  test('a ghost keeps to the exit that it chose a cell early', () => {
    const game = start().run(1);
    Object.assign(game.state.pacman, { cell: 5 * 7 + 1, facing: LEFT });
    expect(game.trail(game.red, 2)).toBe('3,3 3,2');
  });

  test('only a frightened ghost goes up from a no-up cell', () => {
    const trails = (frightened: boolean) =>
      outcomes((seed) => {
        const game = start({ noUp: [{ x: 3, y: 3 }], seed });
        game.red.state.frightened = frightened;
        return game.trail(game.red, 2).slice(4);
      });
    expect(trails(false)).toEqual(['2,3']);
    expect(trails(true)).toEqual(['2,3', '3,2', '3,4']);
  });

  test('a frightened ghost that draws the way back takes the next way clockwise', () => {
    const { red } = start();
    red.state.frightened = true;
    const draws = Array.from({ length: 2000 }, () => red.exitFrom(3 * 7 + 3, LEFT));
    const quarters = [0, 1, 2, 3].map((way) => draws.filter((drawn) => drawn === way).length / 500);
    expect(quarters.map(Math.round)).toEqual([1, 1, 2, 0]);
  });
});

describe('eating a ghost', () => {
  test('holds play and the fright for 1 s, while only earlier eyes move', () => {
    const game = eat(parked(3).run(300), 1, 'o');
    const [red, pink] = game.ghosts;
    red.beEaten();
    pink.meets = () => true;
    const before = game.untilNext('ghost-eaten').snapshot();
    expect(game.until(() => game.isMoving)).toBe(60);
    expect(game.state.energizerTicks).toBe(before.energizerTicks);
    expect(game.state.ghosts.slice(1)).toEqual(before.ghosts.slice(1));
    expect(red.state.cell).not.toBe(before.ghosts[0].cell);
  });

  test.each(['before', 'after'])(
    '%s the energizer, the fright ends when all have revived',
    (when) => {
      const game = play('#########\n#P.o...G#\n#########', {
        rules: arcade,
        ghosts: [statue('red')],
      });
      if (when === 'before') game.red.beEaten();
      eat(game, 1, 'o');
      if (when === 'after') game.red.beEaten();
      game.until(() => game.red.mode !== 'eaten');
      expect(game.state.energizerTicks).toBeGreaterThan(1);
      expect(game.run(1).state.energizerTicks).toBe(0);
    },
  );
});

describe('fruit', () => {
  test('appears at F after 70 and 170 dots, and a death takes it but keeps the count', () => {
    const game = parked();
    expect(eat(game, 69).state.fruit).toBeNull();
    expect(eat(game, 1).state.fruit!.cell).toBe(game.stage.maze.symbols.indexOf('F'));
    expect(eat(park(game.loseLife()), 99).state.fruit).toBeNull();
    game.state.pacman.cell = eat(game, 1).state.fruit!.cell;
    expect(game.run(1).pointsFor('fruit')).toEqual([100]);
  });

  test('stays for 9 to 10 s', () => {
    const stays = outcomes((seed) => {
      const game = play('######\n#P.F.#\n######', { rules: arcade, ghosts: [], seed });
      game.state.remaining = 1;
      game.state.fruitsShown = 1;
      return game.run(1).until(() => !game.state.fruit);
    });
    expect(stays.length).toBeGreaterThan(15);
    expect(stays.filter((ticks) => ticks < 540 || ticks > 600)).toEqual([]);
  });
});

test('there is one extra life, at 10,000', () => {
  const game = parked();
  game.state.score = 9980;
  expect([1, 2].map(() => eat(game, 1).state.lives)).toEqual([3, 4]);
  game.state.score = 19_990;
  expect(eat(game, 1).state.lives).toBe(4);
});
