import {
  hall,
  ALONE,
  NO_FRUIT,
  NO_SCATTER,
  play,
  RED_ONLY,
  statue,
} from '../../../dev/testing/drawn-game';
import type { OwnTile } from '../../../maze/own-tiles';
import { RULE_SETS } from '../../rule-sets';
import { rush } from '../../rush';
import { walkHome } from '../../../dev/testing/walks';

/** One corridor, in which `x` is that tile. */
function corridor(row: string, x: OwnTile, options: Parameters<typeof play>[1] = ALONE) {
  return play(hall(row), { legend: { x }, rules: NO_FRUIT, ...options });
}

describe('blocks', () => {
  test.each([
    ['pacman', 3],
    ['all', 3],
    ['ghosts', 1],
  ] as const)('%s stops Pacman at x = %i', (blocks, x) => {
    expect(corridor('# x P.#', { blocks }).run(60).pacman.point.x).toBe(x);
  });

  test.each([
    ['pacman', '3,1 2,1 1,1'],
    ['ghosts', '3,1 4,1 3,1'],
  ] as const)('%s gives a ghost the way %s', (blocks, way) => {
    const game = play('######\n# x G#\n# ####\n#P.###\n######', {
      ...RED_ONLY,
      legend: { x: { blocks } },
    });
    expect(game.untouchable().trail(game.red, 3)).toBe(way);
  });

  test.each(['pacman', 'ghosts'] as const)('%s lets eyes through', (blocks) => {
    const game = corridor('#G x  P.#', { blocks }, RED_ONLY);
    game.red.state.cell += 4;
    game.red.beEaten();
    expect(walkHome(game.red)).toBe(4);
  });
});

test('a row replaces the twist that has its symbol', () => {
  const game = play('#######\n#.1A P#\n#######', { ...ALONE, legend: { 1: {}, A: {} } });
  expect(game.untilNext('phase').state.phase).toBe('cleared');
});

describe('a speed', () => {
  const ticksAcross = (x: OwnTile, who: 'pacman' | 'red') => {
    const row = who === 'pacman' ? '#. xxxxxx P#' : '#P.  xxxxxx G#';
    const game = corridor(row, x, who === 'pacman' ? ALONE : RED_ONLY);
    const isOn = () => game.stage.maze.symbols[game[who].state.cell] === 'x';
    game.until(isOn);
    return game.untouchable().until(() => !isOn());
  };

  test.each([0.25, 2])('of %d multiplies only that one’s speed', (factor) => {
    const plain = { pacman: ticksAcross({}, 'pacman'), red: ticksAcross({}, 'red') };
    expect(plain.pacman / ticksAcross({ pacmanSpeed: factor }, 'pacman')).toBeCloseTo(factor, 0.7);
    expect(plain.red / ticksAcross({ ghostSpeed: factor }, 'red')).toBeCloseTo(factor, 0.7);
    expect(ticksAcross({ ghostSpeed: factor }, 'pacman')).toBe(plain.pacman);
    expect(ticksAcross({ pacmanSpeed: factor }, 'red')).toBe(plain.red);
  });
});

describe('a thing', () => {
  test('scores once, and stays taken after a lost life', () => {
    const game = corridor(
      '#.  xP    G#',
      { take: 'optional', points: 70 },
      { ghosts: [statue('red')] },
    );
    expect(game.untilNext('thing').loseLife().run(12).pointsFor('thing')).toEqual([70]);
    expect(game.state).toMatchObject({ score: 70, remaining: 1 });
  });

  test.each([
    ['optional', 1, 'cleared'],
    ['needed', 2, 'playing'],
  ] as const)('that is %s leaves %i remaining', (take, remaining, phase) => {
    const game = corridor('#.P x#', { take });
    expect(game.state.remaining).toBe(remaining);
    expect(game.untilNext('dot').state.phase).toBe(phase);
  });

  test('that is needed is enough to make a level', () => {
    expect(corridor('#x P#', { take: 'needed' }).untilNext('thing').state.phase).toBe('cleared');
  });
});

describe('a trap', () => {
  test.each([
    ['pacman', 2],
    ['all', 2],
    ['ghosts', 3],
  ] as const)('that is deadly to %s leaves Pacman %i lives', (deadly, lives) => {
    expect(corridor('# xP.#', { deadly }).run(30).state.lives).toBe(lives);
  });

  test.each([
    ['pacman', []],
    ['all', [200]],
    ['ghosts', [200]],
  ] as const)('that is deadly to %s scores %j for a ghost, and play goes on', (deadly, points) => {
    const game = corridor('#P.o   xG#', { deadly }, RED_ONLY).run(20);
    expect(game.pointsFor('ghost-eaten')).toEqual(points);
    expect(game.state.hold).toBe(0);
  });

  test('and a ghost on one tick cost one life', () => {
    const game = corridor('#GxP.#', { deadly: 'pacman' }, RED_ONLY);
    expect(game.untilNext('phase').state.lives).toBe(2);
  });

  test('with a pulse begins each life off, warns, and kills only while on', () => {
    const game = corridor('#xP.#', { deadly: 'pacman', pulse: [1, 2] });
    const look = () => game.stage.mechanics.flatMap((one) => one.marks?.(game) ?? [])[0].className;
    for (const lives of [2, 1]) {
      expect(look()).toBe('trap-off');
      expect(game.until(() => look() !== 'trap-off')).toBe(73);
      expect(look()).toBe('trap-warning');
      expect(game.until(() => game.state.lives === lives)).toBe(48);
      expect(look()).toBe('trap-on');
      game.until(() => game.isMoving);
    }
    expect(game.all('traps-fired')).toHaveLength(2);
  });

  test('with a pulse can be crossed once it is off again', () => {
    const game = corridor('#.x P #', { deadly: 'pacman', pulse: [1, 2] })
      .tap('right')
      .run(170);
    expect(game.tap('left').untilNext('phase').state).toMatchObject({ phase: 'cleared', lives: 3 });
  });
});

test('a banished ghost leaves the trap that bit it, even if Pacman has no other floor in reach', () => {
  const legend = { x: { deadly: 'all' } } as const;
  const game = corridor(
    '#Px  G#',
    {},
    { ...RED_ONLY, legend, goal: 'survive', timeLimit: 9, rules: rush },
  );
  expect(game.untilNext('ghost-eaten').run(5).all('ghost-eaten')).toHaveLength(1);
});

test('a ghost that a trap bites goes home, and eyes cross traps unharmed', () => {
  const game = corridor('#P.o  xxG#', { deadly: 'ghosts' }, { ...RED_ONLY, rules: NO_SCATTER });
  game.untilNext('ghost-eaten').until(() => game.red.state.status === 'roaming');
  expect([game.red.point.x, game.all('ghost-eaten').length]).toEqual([8, 1]);
});

test.each(RULE_SETS)('a ghost that a trap bites in the house gets out, under $id', (rules) => {
  const trap = { deadly: 'ghosts', pulse: [0.1, 0.1] } as const;
  const game = corridor('#P    -xG#', trap, { ...RED_ONLY, rules, goal: 'exit' }).untouchable();
  game.untilNext('ghost-eaten');
  // The trap is held off from now on.
  game.until(() => {
    game.state.pacman.notes.lifeTicks = 0;
    return game.red.point.x < 6 && game.red.state.status === 'roaming';
  });
  expect(game.all('ghost-eaten')).toHaveLength(1);
});

test('ghosts that traps keep banishing cost no new search of the maze', () => {
  const game = corridor('#P.      xGx#', { deadly: 'ghosts' }, { ...RED_ONLY, rules: rush });
  const search = jest.spyOn(game.stage.maze, 'floorInReach');
  game.run(300);
  expect(game.all('ghost-eaten').length).toBeGreaterThan(3);
  expect(search).toHaveBeenCalledTimes(1);
});
