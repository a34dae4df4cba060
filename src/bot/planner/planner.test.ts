import fc from 'fast-check';
import { times } from 'lodash-es';
import { drawn, play, statue } from '../../dev/testing/drawn-game';
import { anyOwnLevel } from '../../dev/testing/own-games';
import { isLostLife } from '../../engine/events';
import { Game } from '../../engine/game';
import { RULE_SETS } from '../../rules/rule-sets';
import { botInputs } from '../bot';
import { findWay } from '../prove';
import { HUMAN_REACTION_TICKS, Trial } from '../trial';
import { needsPlanner } from './needs-planner';

const legend = {
  E: { exit: true },
  $: { take: 'needed' },
  '%': { take: 'needed', deadly: 'pacman' },
  X: { deadly: 'all' },
  x: { deadly: 'all', pulse: [1, 2] },
  s: { deadly: 'pacman', pulse: [1, 0.4] },
  y: { deadly: 'pacman', pulse: [0.7, 0.9] },
  h: { blocks: 'ghosts' },
  z: { pacmanSpeed: 2 },
  f: { effect: 'fast', seconds: 3 },
  H: { take: 'optional', effect: 'hide', seconds: 4 },
  '*': { take: 'optional', effect: 'freeze', seconds: 4 },
  '+': { take: 'optional', effect: 'time', seconds: 6 },
  T: { ghost: 'sleeper' },
  R: { ghost: 'patroller' },
  U: { ghost: 'guard' },
  B: { ghost: 'boss' },
  W: { ghost: 'follower' },
  C: { ghost: 'red' },
  S: { ghost: 'statue' },
};
const cast = {
  sleeper: { personality: 'chaser', asleep: 2 },
  patroller: { personality: 'patroller' },
  guard: { personality: 'patroller', sight: 5 },
  boss: { personality: 'chaser', bites: 3 },
  follower: { personality: 'follower' },
  statue: { speed: statue('red').speed },
};

/** Lets the bot play until the level is won or its lives are gone. */
function botPlays(maze, goal, options = {}) {
  const game = play(maze, { legend, cast, goal, ghosts: [], ...options });
  while (!game.isGoalReached && !game.isOver && game.state.tick < 9000) {
    game.log.push(...game.tick(botInputs(game)));
  }
  const count = (type) => game.all(type).length;
  return { game, count, result: game.isGoalReached ? game.state.livesLost : 'not cleared' };
}

const HEIST = `
  #####################
  #P    #   $   #    $#
  # ### # ##### # ### #
  # #     U     x   T #
  # # ### ##### ### # #
  #   #$    h     #   #
  ### # ### # ### # ###
  #   x   #   #  U    #
  # ##### ## ## ##### #
  #$  T      *       E#
  #####################`;

const GAUNTLET = `
  #####################
  #P s s ss y yyy xxxx#
  ################### #
  #E ysy  s s s  yxy  #
  #####################`;

/** Its corners hold `corner`, and the nook in the middle holds `nook`. */
const arena = (corner, ghost, nook = ' ') =>
  `
  ###################
  #        #       a#
  # ## ### # ### ## #
  #        g        #
  # ## # ##### # ## #
  #    #   n   #    #
  #### ### # ### ####
  #                 #
  # ## # ##### # ## #
  #a   #   P   #   a#
  ###################`.replace(/[agn]/g, (mark) => ({ a: corner, g: ghost, n: nook })[mark]);

describe.each(RULE_SETS.filter(({ scoreAttack }) => !scoreAttack))('under $id', (rules) => {
  test('it times a gauntlet of traps, waiting between them', () => {
    expect(botPlays(GAUNTLET, 'exit', { rules }).result).toBe(0);
  });

  test.each([
    ['a heist', HEIST, ['dots', 'exit']],
    ['a boss with no energizer to spare', arena('o', 'B'), 'ghosts'],
    ['a boss that only a pit can beat', arena(' ', 'B', 'X'), 'ghosts'],
  ])('it proves %s without losing a life', (_, maze, goal) => {
    const pack = { legend, cast, levels: [{ map: drawn(maze), goal }] };
    const search = findWay({ rules, pack, startLevel: 1, seed: 1 });
    let step = search.next();
    while (!step.done) step = search.next();
    expect(step.value).toMatchObject({ recording: expect.anything(), livesLost: 0 });
  });
});

test('it makes for the exit, and leaves dots that are not the goal', () => {
  const { result, count } = botPlays('###########\n#....P   E#\n###########', 'exit');
  expect([result, count('dot')]).toEqual([0, 0]);
});

test('it takes what is needed before it goes to the exit, and a key where the exit needs one', () => {
  expect(botPlays('###########\n#$   P E $#\n###########', ['dots', 'exit']).result).toBe(0);
  expect(botPlays('###########\n#a   P A E#\n###########', 'exit').result).toBe(0);
});

test('it goes round a tile that always kills', () => {
  const maze = `
    #######
    #P X E#
    # ### #
    #     #
    #######`;
  expect(botPlays(maze, 'exit').result).toBe(0);
});

test('it steps on such a tile for a needed thing, and leaves that for last', () => {
  expect(botPlays('#########\n#% P   .#\n#########', 'dots').result).toBe(0);
  expect(botPlays('#########\n#% P  .%#\n#########', 'dots').result).toBe(1);
});

test('it takes the longer way where that is faster', () => {
  const maze = `
    ###############
    #P           E#
    #z###########z#
    #zzzzzzzzzzzzz#
    ###############`;
  const { game, result } = botPlays(maze, 'exit');
  expect([result, game.state.levelTicks < 12 * 8]).toEqual([0, true]);
});

test.each([
  ['speed for a row of traps', '#f  P  ssss  E#', {}],
  ['a cloak to get past a ghost', '#H  P    S   E#', {}],
  ['time for a long way', '#+P                  E#', { timeLimit: 2 }],
])('it fetches %s', (_, row, options) => {
  const wall = '#'.repeat(row.length);
  const { result, count } = botPlays([wall, row, wall].join('\n'), 'exit', options);
  expect([result, count('effect') > 0]).toEqual([0, true]);
});

test('it goes the long way round a sleeper', () => {
  const maze = `
    ###########
    #####T#####
    #P       E#
    # ####### #
    # ####### #
    #         #
    ###########`;
  const { result, count } = botPlays(maze, 'exit');
  expect([result, count('ghost-woke')]).toEqual([0, 0]);
});

test('it dashes for the last dots, though a ghost will shut it in behind them', () => {
  const maze = `
    ###########
    #P........#
    ###### ####
    ######G####
    ###########`;
  const ghosts = [{ id: 'cyan', asleep: 2, speed: 0.5 }];
  expect(botPlays(maze, 'dots', { ghosts }).result).toBe(0);
});

test('it waits for a guard to look away', () => {
  const maze = `
    #############
    ###       ###
    ### ##### ###
    #P  #####  E#
    ### ##### ###
    ###    U  ###
    #############`;
  const { result, count } = botPlays(maze, 'exit');
  expect([result, count('spotted')]).toEqual([0, 0]);
});

test('it sits out a clock in a hiding place, and leaves more time alone', () => {
  const maze = `
    ###########
    #h+P     h#
    ##### #####
    ##### #####
    #C        #
    ###########`;
  const { game, result } = botPlays(maze, 'survive', { timeLimit: 20 });
  expect([result, game.state.levelTicks]).toEqual([0, 20 * 60]);
});

test('it gives a boss one bite for each energizer', () => {
  const { result, count } = botPlays(arena('o', 'B'), 'ghosts');
  expect([result, count('energizer'), count('ghost-bitten')]).toEqual([0, 3, 2]);
});

test('it lures a ghost into a pit', () => {
  const { game, result } = botPlays(arena(' ', 'C', 'X'), 'ghosts');
  expect([result, game.all('ghost-eaten')]).toMatchObject([0, [{ byTrap: true }]]);
});

test('it eats a train of followers with one energizer', () => {
  const maze = arena(' ', ' ').replace('#        #        #', '#WWWWW   #       o#');
  const { result, count } = botPlays(maze, 'ghosts');
  expect([result, count('ghost-eaten')]).toEqual([0, 5]);
});

test('a level that only names or paints its ghosts is left to the simple bot', () => {
  expect(needsPlanner(play('#####\n#P.C#\n#####', { legend, cast }).stage)).toBe(false);
});

test('on any level it changes nothing, and its answer owes nothing to the random generator', () => {
  const property = fc.property(fc.constantFrom(...RULE_SETS), anyOwnLevel, (rules, level) => {
    const setup = { rules, pack: { levels: [level] }, startLevel: 1, seed: 1 };
    const [game, twin] = [new Game(setup).skipOpening(), new Game(setup)];
    for (let tick = 0; tick < 100; tick++) {
      const before = JSON.stringify(game.state);
      const inputs = botInputs(game);
      twin.restore({ ...game.state, random: tick });
      expect([JSON.stringify(game.state), botInputs(twin)]).toEqual([before, inputs]);
      game.tick(inputs);
    }
  });
  fc.assert(property, { numRuns: 40 });
});

test.each([1, 2, 3])(
  'the slow bot keeps clear of a sleeper that it has just woken, on seed %i',
  (seed) => {
    const maze = `
    ###########
    #P        #
    # ### ### #
    # ###T### #
    # ###E### #
    # ####### #
    #         #
    ###########`;
    const pack = { legend, cast, levels: [{ map: drawn(maze), goal: 'exit' }] };
    const trial = new Trial(
      { rules: RULE_SETS[0], pack, startLevel: 1, seed },
      HUMAN_REACTION_TICKS,
    );
    const { state } = trial.game;
    while (state.ghosts[0].status === 'asleep' && state.tick < 9000) trial.tick();
    expect(state.ghosts[0].status).toBe('roaming');
    const events = times(HUMAN_REACTION_TICKS + 5, () => trial.tick()).flat();
    expect(events.filter(isLostLife)).toEqual([]);
  },
);
