import { hall, NO_FRUIT, play } from '../../../dev/testing/drawn-game';
import type { CastMember } from '../../../engine/level';
import { reportOf } from '../../../engine/report';
import { arcade } from '../../arcade';
import { RULE_SETS } from '../../rule-sets';

const legend = {
  R: { ghost: 'red' },
  h: { blocks: 'ghosts' },
  x: { deadly: 'ghosts' },
  _: { effect: 'hide' },
} as const;

/** A maze in which `R` starts the red ghost, with those settings. */
function withRed(drawing: string, red: CastMember, options: Parameters<typeof play>[1] = {}) {
  return play(drawing, { legend, cast: { red }, rules: NO_FRUIT, ...options });
}

function corridor(row: string, red: CastMember, options?: Parameters<typeof play>[1]) {
  return withRed(hall(row), red, options);
}

describe('a sleeper', () => {
  test('stays on its start until Pacman is within its steps, and a lost life puts it back to sleep', () => {
    const game = corridor('#R       P.#', { asleep: 3 });
    expect(game.red.mode).toBe('asleep');
    game.until(() => game.red.mode !== 'asleep');
    expect([game.red.point.x, game.pacman.point.x]).toEqual([1, 4]);
    expect(game.loseLife().red.mode).toBe('asleep');
    expect(game.all('ghost-woke')).toHaveLength(1);
  });

  test('counts steps, and not the distance through a wall', () => {
    const maze = `
      ######
      #R   #
      #### #
      #P . #
      ######`;
    expect(withRed(maze, { asleep: 7 }).run(100).red.mode).toBe('asleep');
    expect(withRed(maze, { asleep: 8 }).run(1).red.mode).toBe('scatter');
  });

  test('turns blue in its sleep', () => {
    const game = corridor('#oP.    R#', { asleep: 1 }).untilNext('energizer');
    expect(reportOf(game).ghosts[0]).toMatchObject({ mode: 'asleep', frightened: true });
  });

  test('in the house neither leaves with the arcade’s others nor holds them up', () => {
    const ghosts = [{ id: 'red' }, { id: 'pink', asleep: 1 }, { id: 'cyan' }];
    const game = play('#########\n#P. -GGG#\n#########', { ghosts, rules: arcade });
    game.untouchable().run(600);
    expect(game.ghosts.map(({ state }) => state.status)).toEqual(['roaming', 'asleep', 'roaming']);
  });

  test.each(RULE_SETS)('in the house leaves it as soon as it wakes, under $id', (rules) => {
    const ghosts = [{ id: 'red' }, { id: 'pink' }, { id: 'cyan', asleep: 6 }];
    const game = play(['#'.repeat(48), `#${'.'.repeat(40)}P -GGG#`, '#'.repeat(48)].join('\n'), {
      ghosts,
      rules,
    });
    expect(game.run(1).ghosts[2].mode).toBe('leaving');
  });
});

describe('a guard', () => {
  const STILL = { sight: 4, speed: 0 };
  const sees = (row: string) => corridor(row, STILL).run(10).all('spotted').length > 0;

  test.each([
    ['#P   R.#', true],
    ['#P    R.#', false],
    ['#.R  P#', false],
    ['#P h R.#', false],
    ['#hP R.#', true],
    ['#PaA R.#', false],
    ['#P.> R#', true],
  ])('in %s sees Pacman: %s', (row, isSeen) => {
    expect(sees(row)).toBe(isSeen);
  });

  test('chases, faster, until it has not seen him for three seconds', () => {
    const game = corridor('#P   R.#', { sight: 4, personality: 'lost' });
    const usual = game.red.speed;
    game.untouchable().run(1);
    expect([game.red.mode, game.red.speed]).toEqual(['chase', usual * 1.25]);
    expect(game.red.target).toEqual(game.pacman.point);

    const hiding = corridor('#hP  R.#', STILL);
    hiding.until(() => hiding.pacman.point.x === 1);
    expect(hiding.until(() => hiding.red.mode === 'scatter')).toBe(179);
  });

  test.each(['o', '_'])('loses sight of him at once when he reaches %s', (symbol) => {
    const game = corridor(`#${symbol}P  R.#`, STILL).run(2);
    expect(game.red.classes).toContain('alert');
    expect(game.run(10).red.classes).not.toContain('alert');
  });
});

describe('a boss', () => {
  const bites = (game: ReturnType<typeof play>) => reportOf(game).ghosts[0].bites;

  test('is harmless and safe for a second after a bite, which ends its fright', () => {
    const game = corridor('#RoP.#', { bites: 3, speed: 0 }).untilNext('ghost-bitten');
    expect([bites(game), game.red.state.frightened]).toEqual([2, false]);
    game.until(() => game.isMoving);
    expect(game.until(() => game.state.phase === 'dying')).toBe(60);
    game.until(() => game.isMoving);
    expect(bites(game)).toBe(2);
  });

  test('is eaten by its last bite, and comes back whole', () => {
    const game = corridor('#P.   xxxxxxxxxxxxR#', { bites: 2 }).untilNext('ghost-bitten');
    expect(game.until(() => game.red.mode === 'eaten')).toBe(60);
    expect(bites(game)).toBe(0);
    game.until(() => game.red.mode !== 'eaten');
    expect([bites(game), game.state.score]).toEqual([2, 400]);
  });
});
