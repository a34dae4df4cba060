import fc from 'fast-check';
import { Game } from '../engine/game';
import { LEFT, RIGHT } from '../maze/direction';
import { RULE_SETS } from '../rules/rule-sets';
import { anySetup } from '../dev/testing/arbitraries';
import { ALONE, NO_FRUIT, NO_SCATTER, play, RED_ONLY, statue } from '../dev/testing/drawn-game';
import { repeated } from '../engine/setup';
import { botDirection, botInputs } from './bot';

/** Lets the bot play until the first life or level ends. */
function botPlays(game) {
  const presses = [];
  const events = [];
  while (game.state.phase === 'playing' && game.state.tick < 3000) {
    const inputs = botInputs(game);
    presses.push(...inputs);
    events.push(...game.tick(inputs).map(({ type }) => type));
  }
  return { presses, events, phase: game.state.phase };
}

test('it presses once for each turn, and never to go straight on', () => {
  const maze = `
    #######
    #....P#
    #.#####
    #.....#
    #######`;
  const { presses, phase } = botPlays(play(maze, { ...ALONE, rules: NO_FRUIT }));
  expect([phase, presses.length]).toEqual(['cleared', 2]);
});

test('it goes for the nearer dot, unless a ghost would be there first', () => {
  const maze = `
    ###############
    #  G. P      .#
    # ########### #
    #             #
    ###############`;
  expect(botDirection(play(maze, ALONE))).toBeNull();
  expect(botDirection(play(maze, { ghosts: [statue('red')] }))).toBe(RIGHT);
});

test('it keeps out of a dead end that a ghost could close', () => {
  const maze = `
    ###############
    #####.#########
    ##### #########
    ##### #########
    #    P    G   #
    # ########### #
    #            .#
    ###############`;
  const game = play(maze, { ...RED_ONLY, rules: NO_SCATTER });
  expect(botDirection(game) ?? game.state.pacman.facing).toBe(LEFT);
  expect(botPlays(game).phase).toBe('cleared');
});

test('it turns on a blue ghost, though the last dot lies the other way', () => {
  const maze = `
    ###################
    #.         oP    G#
    ###################`;
  const { events, phase } = botPlays(play(maze, { ...RED_ONLY, rules: NO_FRUIT }));
  expect(events).toContain('ghost-eaten');
  expect(phase).toBe('cleared');
});

test('it leaves its way for fruit', () => {
  const maze = `
    ############
    #.........P#
    ####F#######
    ############`;
  expect(botPlays(play(maze, ALONE)).events).toContain('fruit');
});

const anyRulesSetup = fc.constantFrom(...RULE_SETS).chain(anySetup);

test('on any maze it changes nothing, and its answer owes nothing to the random generator', () => {
  const property = fc.property(anyRulesSetup, (setup) => {
    const [game, twin] = [new Game(setup).skipOpening(), new Game(setup)];
    for (let tick = 0; tick < 150; tick++) {
      const before = JSON.stringify(game.state);
      const inputs = botInputs(game);
      twin.restore({ ...game.state, random: tick });
      expect([JSON.stringify(game.state), botInputs(twin)]).toEqual([before, inputs]);
      game.tick(inputs);
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('with no ghosts it clears any maze', () => {
  const property = fc.property(anyRulesSetup, (setup) => {
    fc.pre(!setup.rules.scoreAttack);
    const game = new Game({
      ...setup,
      pack: repeated({ ...setup.pack.levels[0], ghosts: [] }),
    }).skipOpening();
    expect(botPlays(game).phase).toBe('cleared');
  });
  fc.assert(property, { numRuns: 100 });
});

test.each([
  ['turns back at a teleporter', ['###########', '#.#1 P1.o##', '#.  ####. #', '###########']],
  ['eats its way into a trap', ['########', '#  P.>.#', '########']],
  ['takes a key with only its own gate beyond', ['########', '#P.>aA.#', '##=#####', '########']],
])('it %s', (_, rows) => {
  expect(botPlays(play(rows.join('\n'), { ...ALONE, rules: NO_FRUIT })).phase).toBe('cleared');
});
