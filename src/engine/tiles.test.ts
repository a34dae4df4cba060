import { range } from 'lodash-es';
import { RULE_SETS } from '../rules/rule-sets';
import {
  ALONE,
  NO_FRUIT,
  NO_SCATTER,
  outcomes,
  play,
  RED_ONLY,
  statue,
} from '../dev/testing/drawn-game';
import { walkHome } from '../dev/testing/walks';

const STILL = { cycle: NO_SCATTER.cycle, fruit: null };

describe('a teleporter', () => {
  const TWO_HALLS = `
    #######
    #.#1 P#
    #.#####
    #   1 #
    #######`;

  test('carries Pacman from its centre to its twin, facing the same way', () => {
    const game = play(TWO_HALLS, ALONE);
    expect(game.trail(game.pacman, 4)).toBe('4,1 3,1 4,3 3,3');
    expect(game.all('teleport')).toEqual([{ type: 'teleport', from: 10, cell: 25, ghost: null }]);
  });

  test('leaves him alone if he turns back before its centre', () => {
    const game = play(TWO_HALLS, ALONE);
    game.trail(game.pacman, 2);
    expect(game.tap('right').trail(game.pacman, 2)).toBe('4,1 5,1');
  });

  test('carries him again only after he has left the cell', () => {
    const game = play(TWO_HALLS, ALONE).untilNext('teleport').run(2);
    expect(game.tap('right').trail(game.pacman, 1)).toBe('5,3');
    expect(game.tap('left').trail(game.pacman, 2)).toBe('4,3 3,1');
    expect(game.run(60).pacman.isStopped).toBe(true);
    expect(game.all('teleport')).toHaveLength(2);
  });

  test('keeps his waiting turn for the twin', () => {
    const game = play(
      `
      #######
      #1 P#.#
      #####1#
      #######`,
      ALONE,
    );
    expect(game.tap('up').trail(game.pacman, 4)).toBe('2,1 1,1 5,2 5,1');
  });

  test('lets a ghost take any exit, even the one behind it', () => {
    const game = play(
      `
      #########
      #1G######
      #########
      #. 1   P#
      #########`,
      { ...RED_ONLY, rules: STILL },
    );
    expect(game.tap('right').trail(game.red, 3)).toBe('1,1 3,3 4,3');
  });

  test.each(range(50, 200, 7))('two who cross inside a pair meet: a ghost at %i%%', (percent) => {
    const game = play(
      `
      #######
      #1  P #
      #######
      #.G  1#
      #######`,
      { ghosts: [{ id: 'red', speed: percent / 100 }], rules: STILL },
    );
    game.red.turnBack();
    // Whoever lands first is in the other's way. Near 107% both are carried on one tick.
    expect(game.until(() => game.state.phase === 'dying')).toBeLessThan(45);
    expect(game.state.lives).toBe(2);
  });

  test('is part of the shortest path', () => {
    const game = play(
      `
      ###########
      #1 G      #
      ######### #
      #1.P      #
      ###########`,
      { ...RED_ONLY, rules: STILL, behaviours: { hunting: 'shortest-path' } },
    );
    game.pacman.move = () => {};
    expect(game.trail(game.red, 4)).toBe('2,1 1,1 1,3 2,3');
  });

  test('that is walled in still lets eyes get home', () => {
    const game = play(
      `
      ########
      #1G .P #
      ########
      #1######
      ########`,
      RED_ONLY,
    );
    game.tap('right').untilNext('teleport').red.beEaten();
    walkHome(game.red);
    expect(game.red.point).toEqual({ x: 2, y: 1 });
  });
});

describe('an arrow', () => {
  const RING = `
    #######
    #  <P #
    # ### #
    #  .  #
    #######`;

  test('lets Pacman through its way, and is a wall the other way', () => {
    const game = play(RING, ALONE);
    expect(game.trail(game.pacman, 3)).toBe('3,1 2,1 1,1');
    expect(game.tap('right').run(60).pacman.point).toEqual({ x: 2, y: 1 });
    expect(game.pacman.isStopped).toBe(true);
  });

  test.each(range(5, 17))('he is never turned back onto it or on it, %i ticks in', (ticks) => {
    const game = play(RING, ALONE).run(ticks).tap('right');
    for (let tick = 0; tick < 60; tick++) expect(game.run(1).pacman.point.x).toBeLessThan(4);
    expect(game.pacman.point.x).toBe(2);
  });

  test('can be crossed sideways', () => {
    const game = play(
      `
      #####
      #.^P#
      #####`,
      ALONE,
    );
    expect(game.trail(game.pacman, 2)).toBe('2,1 1,1');
  });

  test('turns back a ghost that has no other way on', () => {
    const game = play(
      `
      ########
      #P.> G #
      ########`,
      RED_ONLY,
    );
    expect(game.trail(game.red, 3)).toBe('4,1 5,1 6,1');
  });

  test('that points into a wall holds a ghost, through every change of mode', () => {
    const game = play('########\n#<G .P #\n########', RED_ONLY);
    game.pacman.move = () => {};
    game.until(() => game.red.point.x === 1);
    const places = range(3600).map(() => game.run(1).red.point.x);
    expect(new Set(places)).toEqual(new Set([1]));
  });

  test('is known to a ghost that steers by path', () => {
    const game = play(
      `
      #########
      #P.> G  #
      # ### # #
      #       #
      #########`,
      { ...RED_ONLY, rules: STILL, behaviours: { hunting: 'shortest-path' } },
    );
    expect(game.trail(game.red, 3)).toBe('5,2 5,3 4,3');
  });
});

describe('keys and gates', () => {
  const VAULT = `
    ###########
    #a P a A..#
    ###########`;

  test('a gate is a wall until every key of its letter is taken, at 100 points each', () => {
    const game = play(VAULT, { ...ALONE, rules: NO_FRUIT });
    expect(game.tap('right').run(90).pacman.point.x).toBe(6);
    expect(game.all('gates-opened')).toEqual([]);
    game.tap('left').untilNext('gates-opened');
    expect(game.state).toMatchObject({ score: 200, remaining: 2 });
    game.tap('right').until(() => game.state.phase === 'cleared');
    expect(game.pointsFor('key')).toEqual([100, 100]);
  });

  test("a key doesn't open another letter's gate, and needn't be taken", () => {
    const game = play(
      `
      #########
      #.BaP  b#
      #########`,
      ALONE,
    );
    expect(game.run(60).pacman.point.x).toBe(3);
    const spare = play('#####\n#.Pa#\n#####', ALONE);
    spare.until(() => spare.state.phase === 'cleared');
    expect(spare.all('key')).toEqual([]);
  });

  test('a gate stays open after a lost life, and is shut on the next level', () => {
    const game = play('#########\n#aP A..G#\n#########', { ghosts: [statue('red')] });
    game.untilNext('gates-opened').loseLife();
    expect(game.tap('right').run(30).pacman.point.x).toBeGreaterThan(4);
    expect(game.clearLevel().tap('right').run(60).pacman.point.x).toBe(3);
  });

  test.each([
    ['in the open', '##########\n#.a  P AG#\n##########'],
    ['in a house', '###########\n#.a  P A-G#\n###########'],
  ])('a ghost %s waits behind its gate, then comes out', (_, drawing) => {
    const game = play(drawing, RED_ONLY).untouchable();
    const { x } = game.red.point;
    expect(game.tap('right').run(300).red.point.x).toBe(x);
    game.tap('left').untilNext('gates-opened').tap('right');
    expect(game.until(() => game.red.point.x < 7)).toBeLessThan(90);
  });

  test('eyes go home through a shut gate and against an arrow', () => {
    const game = play('###########\n#a P. <A-G#\n###########', RED_ONLY);
    Object.assign(game.red.state, { cell: game.state.pacman.cell + 2, status: 'roaming' });
    game.red.beEaten();
    expect(walkHome(game.red)).toBe(4);
  });

  test('fruit and banished ghosts are put only where Pacman can get to', () => {
    const places = outcomes((seed) => {
      const rules = RULE_SETS.find(({ id }) => id === 'orchard')!;
      const game = play('############\n#.a P~ A  G#\n############', {
        ...RED_ONLY,
        rules,
        behaviours: { eaten: 'banish' },
        seed,
      });
      game.pacman.move = () => {};
      game.until(() => game.state.fruit);
      game.red.beEaten();
      return `${game.state.fruit!.cell % 12} ${game.red.point.x}`;
    });
    expect(places).toEqual(['3 6', '6 6']);
  });
});

test('mud halves the speed of Pacman, and of nobody else', () => {
  const ticksToCross = (floor: string) => {
    const hall = floor.repeat(6);
    const game = play(
      `###########\n#. ${hall}P#\n# #########\n#  ${hall}G#\n###########`,
      RED_ONLY,
    );
    const ticks = { pacman: 0, red: 0 };
    for (let tick = 0; tick < 105; tick++) {
      game.untouchable().run(1);
      for (const who of ['pacman', 'red'] as const) {
        const { x, y } = game[who].point;
        if (x > 2 && x < 9 && y === (who === 'red' ? 3 : 1)) ticks[who]++;
      }
    }
    return ticks;
  };
  expect(ticksToCross(' ')).toEqual({ pacman: 48, red: 51 });
  expect(ticksToCross('~')).toEqual({ pacman: 96, red: 51 });
});
