import { RULE_SETS } from '../rules/rule-sets';
import { findRevision } from '../rules/revisions';
import { versus } from '../rules/versus';
import { ALONE, type DrawnGame, play, RED_ONLY } from '../dev/testing/drawn-game';

const TWO_STREETS = `
  #########
  ##.#.####
  ## # ####
  #.    P.#
  #########`;

/** Runs until Pacman has just passed the centre of the cell in that column. */
function pastCentre(game: DrawnGame, x: number): DrawnGame {
  game.until(() => game.pacman.point.x === x && game.state.pacman.offset > 0);
  return game;
}

describe.each(RULE_SETS)('under $id', (rules) => {
  test('a turn that is pressed late costs no time against one pressed early', () => {
    const late = pastCentre(play(TWO_STREETS, { ...ALONE, rules }), 4).run(1);
    const early = play(TWO_STREETS, { ...ALONE, rules }).tap('up');
    early.run(late.state.tick + 2);
    expect(late.tap('up').run(1).state).toEqual(early.state);
    expect(late.pacman.classes).toEqual(['pacman', 'faces-up']);
  });

  test('it waits for the next junction once he has left the cell', () => {
    const game = play(TWO_STREETS, { ...ALONE, rules });
    game.until(() => game.pacman.point.x === 3);
    expect(game.tap('up').trail(game.pacman, 2)).toBe('2,3 2,2');
  });
});

test('revision 1 keeps a late turn for the next junction', () => {
  const game = pastCentre(play(TWO_STREETS, { ...ALONE, rules: findRevision('classic', 1) }), 4);
  expect(game.tap('up').trail(game.pacman, 3)).toBe('3,3 2,3 2,2');
});

test('it counts on the last tick in the cell, and while play is held', () => {
  const game = pastCentre(play(TWO_STREETS, ALONE), 4).run(2);
  game.state.hold = 5;
  expect(game.tap('up').run(6).pacman.point).toEqual({ x: 4, y: 2 });
});

test.each([
  ['against an arrow', 'v'],
  ['into a shut gate', 'A'],
  ['through a door', '-'],
])('it never goes %s', (_, symbol) => {
  const maze = `
    #########
    #### ####
    ## #${symbol}####
    #.    Pa#
    #########`;
  const game = pastCentre(play(maze, ALONE), 4);
  expect(game.tap('up').trail(game.pacman, 3)).toBe('3,3 2,3 2,2');
});

test('out of a teleporter, it turns at the far end and is not carried back', () => {
  const maze = `
    ##########
    ##.#######
    #.1 ##1 P#
    ##########`;
  const game = pastCentre(play(maze, ALONE), 2);
  expect(game.tap('up').trail(game.pacman, 1)).toBe('2,1');
  expect(game.all('teleport')).toHaveLength(1);
});

test('turning back and then aside does not get him across a teleporter', () => {
  const maze = `
    ##########
    ######.###
    #.1###1 P#
    ##########`;
  const game = play(maze, ALONE);
  game.until(() => game.pacman.point.x === 6);
  expect(game.tap('right').tap('up').trail(game.pacman, 1)).toBe('7,2');
});

test('it leads into a tunnel', () => {
  const maze = `
    ### ###
    ###.###
    ### ###
    ##. P##`;
  const game = pastCentre(play(maze, ALONE), 3);
  expect(game.tap('down').trail(game.pacman, 1)).toBe('3,0');
});

test('a steered ghost still turns only at a centre', () => {
  const maze = TWO_STREETS.replace('#.    P.#', '#.    GP#');
  const game = play(maze, { ...RED_ONLY, rules: versus }).untouchable();
  game.tapFor(1, 'left').until(() => game.red.point.x === 4 && game.red.state.offset > 0);
  expect(game.tapFor(1, 'up').trail(game.red, 3)).toBe('3,3 2,3 2,2');
});
