import { ALONE, hall, NO_FRUIT, play, statue } from '../../../dev/testing/drawn-game';
import { clockOf } from '../../../engine/level-time';
import { reportOf } from '../../../engine/report';
import { blitz } from '../../blitz';
import { RULE_SETS } from '../../rule-sets';

/** One corridor, in which `E` is an exit and `x` a trap for ghosts. */
function corridor(row: string, options: Parameters<typeof play>[1]) {
  const legend = { E: { exit: true }, x: { deadly: 'ghosts' } } as const;
  return play(hall(row), { ...ALONE, legend, rules: NO_FRUIT, ...options });
}

describe('exit', () => {
  test.each(['#E P#', '#E P.#', '#E.P#'])('wins on the exit of %s, whatever the dots', (row) => {
    const game = corridor(row, { goal: 'exit' }).untilNext('phase');
    expect([game.state.phase, game.pacman.point.x]).toEqual(['cleared', 1]);
  });

  test('is plain floor until the other goals hold, and then opens', () => {
    const game = corridor('#.  E P#', { goal: ['exit', 'dots'] });
    const marks = () => game.stage.mechanics.flatMap((one) => one.marks?.(game) ?? []);
    expect(game.run(20).state.phase).toBe('playing');
    expect(marks()).toEqual([]);
    expect(game.untilNext('exit-opened').run(60).state.phase).toBe('playing');
    expect(marks()).toHaveLength(1);
    expect(game.tap('right').untilNext('phase').state.phase).toBe('cleared');
  });

  test('does nothing unless it is a goal', () => {
    expect(corridor('#E P.#', {}).run(60).state.phase).toBe('playing');
  });
});

describe('ghosts', () => {
  const TWO = { goal: 'ghosts', ghosts: [statue('red'), statue('pink')] } as const;

  test('keeps an eaten ghost gone through a lost life, and wins with the last', () => {
    const game = corridor('#GoPo G#', TWO).untilNext('ghost-eaten');
    const modes = () => reportOf(game).ghosts.map(({ mode }) => mode);
    expect(modes()).toEqual(['gone', 'frightened']);
    game.until(() => game.state.energizerTicks === 0);
    game.ghosts[1].meets = () => true;
    game.untilNext('caught').until(() => game.isMoving);
    expect(modes()).toEqual(['gone', 'scatter']);
    // He walks over the place of the ghost that is gone.
    expect(game.run(30).state.lives).toBe(2);
    expect(game.tap('right').untilNext('energizer').red.state.frightened).toBe(false);
    expect(game.untilNext('ghost-eaten').state.phase).toBe('cleared');
  });

  test.each(RULE_SETS.filter((rules) => rules !== blitz))('is won by traps under $id', (rules) => {
    const game = corridor('#P   xG#', { goal: 'ghosts', ghosts: undefined, rules });
    expect(game.untilNext('phase').state.phase).toBe('cleared');
    expect(game.all('ghost-eaten')).toHaveLength(4);
  });
});

describe('survive', () => {
  test('wins when the clock runs out, and costs no life', () => {
    const game = corridor('#.P #', { goal: 'survive', timeLimit: 2 });
    expect(game.until(() => !game.isMoving)).toBe(120);
    expect(game.state).toMatchObject({ phase: 'cleared', lives: 3 });
  });

  test('starts the clock again after a catch', () => {
    const game = corridor('#P  G#', { goal: 'survive', timeLimit: 2, ghosts: [statue('red')] });
    expect(
      game
        .run(100)
        .loseLife()
        .until(() => !game.isMoving),
    ).toBe(120);
  });

  test('goes on holding while another goal is still to meet', () => {
    const game = corridor('#P E#', { goal: ['survive', 'exit'], timeLimit: 1 }).run(200);
    expect([game.state.lives, clockOf(game)?.ticksLeft]).toEqual([3, 0]);
    expect(game.tap('right').untilNext('phase').state.phase).toBe('cleared');
  });
});

test('a score attack ignores goals', () => {
  const goal = ['exit', 'ghosts', 'survive'] as const;
  const game = corridor('#E  P    #', { goal, timeLimit: 1, rules: blitz }).run(200);
  expect(game.state).toMatchObject({ phase: 'playing', lives: 3 });
});
